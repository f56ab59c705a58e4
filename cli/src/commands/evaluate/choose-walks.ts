import type { GroundTruthRule, Snapshot } from '@forage/api';
import {
  groundTruthOf,
  isUsualWalk,
  type RealWalk,
  realWalksOf,
  sampleWalks,
  type WholeModel,
} from '@forage/evaluation';
import { Progress } from '../../terminal/progress.ts';
import type { SiteApi } from './site-api.ts';

export interface Protocol {
  foldCount: number;
  maxWalkCount: number;
  seed: number;
  /** Given for the paper's reproduction. */
  rule: GroundTruthRule | undefined;
}

/** All that an evaluation keeps of a site's photos while its folds are built. */
export interface ChosenWalks {
  /** For the verdict. */
  usual: Set<RealWalk>;
  notes: string[];
  paper?: {
    whole: WholeModel;
    /** As applied. */
    rule: GroundTruthRule;
    /** The ground truth. */
    trips: Set<RealWalk>;
    /** To find popular paths in. */
    allWalks: RealWalk[];
  };
}

export async function chooseWalks(
  api: SiteApi,
  { maxWalkCount, seed, rule }: Protocol,
): Promise<ChosenWalks> {
  const snapshot = await api.snapshot();
  const allWalks = realWalksOf(snapshot);
  const allUsual = allWalks.filter(isUsualWalk);
  const usual = new Set(sampleWalks(allUsual, maxWalkCount, seed));
  const notes = usual.size === 0 ? [whyNoWalks(snapshot)] : [];
  if (usual.size < allUsual.length)
    notes.push(`These are ${usual.size} of ${allUsual.length} walks, chosen at random.`);
  if (!rule) return { usual, notes };

  new Progress().log('Building a model of all photos');
  const whole = await api.withModel([], (model) => api.describe(model));
  const truth = groundTruthOf(allWalks, snapshot, whole.map, rule);
  const trips = new Set(sampleWalks(truth.walks, maxWalkCount, seed));
  return { usual, notes, paper: { whole, rule: truth.rule, trips, allWalks } };
}

function whyNoWalks({ takenSeconds }: Snapshot): string {
  return takenSeconds.every(Number.isNaN)
    ? 'None of its photos has a time of day, so their order is unknown. The site can still be built and walked.'
    : 'Nobody photographed three places between a start and an end, 15 minutes to 4 hours apart.';
}

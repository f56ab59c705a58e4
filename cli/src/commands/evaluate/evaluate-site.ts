import { type Evaluation, ForageError, type GroundTruthRule, type Snapshot, Verdict } from '@forage/api';
import {
  dealFolds,
  type Fold,
  groundTruthOf,
  isUsualWalk,
  judge,
  type Method,
  notesOnReproduction,
  notesOnTrials,
  popularPaths,
  type RealWalk,
  realWalksOf,
  reproduce,
  REPRODUCTION_METHODS,
  runTrial,
  sampleWalks,
  type Trial,
  VERDICT_METHODS,
} from '@forage/evaluation';
import { counted } from '../../terminal/output.ts';
import { Progress } from '../../terminal/progress.ts';
import type { SiteApi } from './site-api.ts';

/** How a build fails when a fold held most of the site's photos. */
const TOO_LITTLE_LEFT = new Set(['TOO_FEW_PHOTOS', 'NO_SPOTS']);

export interface Protocol {
  foldCount: number;
  maxWalkCount: number;
  seed: number;
  /** Given for the paper's reproduction. */
  rule: GroundTruthRule | undefined;
}

export async function evaluateSite(
  api: SiteApi,
  { foldCount, maxWalkCount, seed, rule }: Protocol,
): Promise<Evaluation> {
  const progress = new Progress();
  const snapshot = await api.snapshot();
  const walks = realWalksOf(snapshot);
  const allUsual = walks.filter(isUsualWalk);
  const usual = new Set(sampleWalks(allUsual, maxWalkCount, seed));
  const notes = usual.size === 0 ? [whyNoWalks(snapshot)] : [];
  if (usual.size < allUsual.length)
    notes.push(`These are ${usual.size} of ${allUsual.length} walks, chosen at random.`);

  if (rule) progress.log('Building a model of all photos');
  const whole = rule && (await api.wholeModel());
  const truth = whole && groundTruthOf(walks, snapshot, whole.map, rule);
  const trips = new Set(sampleWalks(truth?.walks ?? [], maxWalkCount, seed));
  const methodsFor = (walk: RealWalk): Method[] => (trips.has(walk) ? REPRODUCTION_METHODS : VERDICT_METHODS);

  const folds = dealFolds([...new Set([...usual, ...trips])], foldCount, seed);
  const trialsByFold: Trial[][] = [];
  for (const [index, fold] of folds.entries()) {
    progress.log(
      `Fold ${index + 1} of ${folds.length}: building without ${counted(fold.userIds.length, 'photographer')}`,
    );
    try {
      trialsByFold.push(await tryFold(api, fold, walks, methodsFor));
    } catch (error) {
      if (!(error instanceof ForageError && TOO_LITTLE_LEFT.has(error.reason))) throw error;
      notes.push(`Fold ${index + 1} is left out: without its photographers the site has no spots.`);
    }
  }

  const trials = trialsByFold.flat();
  const [onUsual, onTrips] = [usual, trips].map((chosen) => trials.filter(({ real }) => chosen.has(real)));
  const reproduction = truth && reproduce(whole, truth.rule, onTrips, trials);
  return {
    ...judge(onUsual),
    ...(usual.size === 0 && { verdict: Verdict.NO_WALKS }),
    siteId: api.siteId,
    foldCount: trialsByFold.length,
    reproduction,
    notes: [
      ...notes,
      ...notesOnTrials(onUsual),
      ...(reproduction ? notesOnReproduction(reproduction, onTrips) : []),
    ],
  };
}

async function tryFold(
  api: SiteApi,
  fold: Fold,
  allWalks: RealWalk[],
  methodsFor: (walk: RealWalk) => Method[],
): Promise<Trial[]> {
  const { modelVersion, map } = await api.buildWithout(fold.userIds);
  const heldOut = new Set(fold.userIds);
  const training = {
    map,
    popularPath: popularPaths(
      allWalks.filter(({ userId }) => !heldOut.has(userId)),
      map,
    ),
  };
  const progress = new Progress();
  const trials: Trial[] = [];
  for (const real of fold.walks) {
    progress.update(`Planning walk ${trials.length + 1} of ${fold.walks.length}`);
    trials.push(
      await runTrial(real, methodsFor(real), training, (request) => api.plan(modelVersion, request)),
    );
  }
  progress.clear();
  return trials;
}

function whyNoWalks({ takenSeconds }: Snapshot): string {
  return takenSeconds.every(Number.isNaN)
    ? 'None of its photos has a time of day, so their order is unknown. The site can still be built and walked.'
    : 'Nobody photographed three places between a start and an end, 15 minutes to 4 hours apart.';
}

// The paper's rule for which trips are worth predicting (section VI-E).
import type { GroundTruthRule, Snapshot } from '@forage/api';
import { photoQualities } from '@forage/snapshot';
import { SECONDS_PER_HOUR } from '@forage/time';
import type { RealWalk } from './real-walks.ts';
import type { SpotMap } from './spot-map.ts';
import { mean } from './statistics.ts';

export const PAPER_RULE = {
  minSeconds: SECONDS_PER_HOUR,
  minSpotCount: 8,
  minQuality: 0.6,
} satisfies GroundTruthRule;
/** The threshold on quality was set for equation 9 as printed, whatever weights the site uses. */
const PRINTED_WEIGHTS = { viewWeight: 0.1, likeWeight: 1 };

export interface GroundTruth {
  /** As applied: without a threshold on quality where no photo has views or likes. */
  rule: GroundTruthRule;
  walks: RealWalk[];
}

export function groundTruthOf(
  walks: RealWalk[],
  snapshot: Snapshot,
  map: SpotMap,
  asked: GroundTruthRule,
): GroundTruth {
  const qualities = photoQualities(snapshot, PRINTED_WEIGHTS);
  const rule = qualities.every(Number.isNaN) ? { ...asked, minQuality: undefined } : asked;
  const qualityOf = ({ shots }: RealWalk): number =>
    mean(shots.map(({ row }) => qualities[row]).filter((quality) => !Number.isNaN(quality)));
  return {
    rule,
    walks: walks.filter(
      (walk) =>
        walk.seconds >= rule.minSeconds &&
        new Set(map.along(walk)).size >= rule.minSpotCount &&
        (rule.minQuality === undefined || qualityOf(walk) > rule.minQuality),
    ),
  };
}

import type { TopicShare } from '@forage/api';
import { leaders } from '@forage/content';

const MIN_SHARE = 0.001;

export function topicShares(mixture: Float64Array): TopicShare[] {
  return leaders(mixture)
    .filter((topic) => mixture[topic] >= MIN_SHARE)
    .map((topic) => ({ topic: topic + 1, share: mixture[topic] }));
}

/** Equation 22. */
export function diversity(mixture: Float64Array): number {
  return mixture.reduce((sum, share) => (share > 0 ? sum - share * Math.log(share) : sum), 0);
}

/** Equation 16. Zero for a spot of whose photos nothing is known. */
export function similarity(taste: Float64Array, spot: TopicShare[]): number {
  const product = spot.reduce((sum, { topic, share }) => sum + share * taste[topic - 1], 0);
  return (
    product && Math.min(1, product / Math.hypot(...taste) / Math.hypot(...spot.map(({ share }) => share)))
  );
}

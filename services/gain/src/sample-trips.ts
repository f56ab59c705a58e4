// Which spots people took in on one trip, for the planner to tell where they go from a start.
import type { SampleTrip } from '@forage/api';
import type { ObservedRoute } from './observations.ts';
import { splitVotes } from './weighted-sample.ts';

/** A planner holds them in memory, and reads them for each walk. */
const MAX_TRIPS = 3000;

export function sampleTrips(routes: ObservedRoute[]): SampleTrip[] {
  const stride = Math.ceil(routes.length / MAX_TRIPS);
  const sample = routes.filter((_, index) => index % stride === 0);
  const { weights } = splitVotes(sample);
  return sample.map(({ spots }, index) => ({
    spots: [...new Set(spots)].sort((first, second) => first - second),
    weight: weights[index],
  }));
}

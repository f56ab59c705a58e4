// How far people stray from the direct way between the ends of a trip.
import { DEFAULT_STRAY_METERS_PER_HOUR, type SpotProfile, strayFactor } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import type { ObservedRoute } from './observations.ts';
import { PRIOR_VOTES, splitVotes } from './weighted-sample.ts';

const ROUTE_SECONDS = { least: 10 * 60, most: 5 * 3600 };
/** One number needs no more, and each costs a pass over the spots. */
const MAX_ROUTES = 300;
/** From 50 to 3,200 meters an hour, each a fifth more than the last. */
const SCALES = Array.from({ length: 25 }, (_, step) => 50 * 2 ** (step / 4));

/**
 * The scale of `strayFactor` under which the spots that trips passed are likeliest, if each was drawn from all
 * spots by its photographers times that factor. It is shrunk towards the default. Zero without any trip.
 */
export function strayMetersPerHour(routes: ObservedRoute[], spots: SpotProfile[]): number {
  const usable = routes.filter(
    (route) =>
      route.seconds >= ROUTE_SECONDS.least &&
      route.seconds <= ROUTE_SECONDS.most &&
      innerSpots(route).length > 0,
  );
  if (usable.length === 0) return 0;
  const sample = usable.filter((_, index) => index % Math.ceil(usable.length / MAX_ROUTES) === 0);
  const { weights, contributorCount } = splitVotes(sample);
  const totals = SCALES.map(() => 0);
  sample.forEach((route, index) =>
    logLikelihoods(route, spots).forEach((value, scale) => (totals[scale] += weights[index] * value)),
  );
  const likeliest = SCALES[totals.indexOf(Math.max(...totals))];
  const trust = contributorCount / (contributorCount + PRIOR_VOTES);
  return likeliest ** trust * DEFAULT_STRAY_METERS_PER_HOUR ** (1 - trust);
}

function innerSpots({ spots }: ObservedRoute): number[] {
  return [...new Set(spots)].filter((spot) => spot !== spots[0] && spot !== spots.at(-1));
}

/** For each scale, the mean over the route's inner spots, less a term that no scale changes. */
function logLikelihoods(route: ObservedRoute, spots: SpotProfile[]): number[] {
  const [first, last] = [route.spots[0], route.spots.at(-1)!];
  const [start, end] = [spots[first].location!, spots[last].location!];
  const directMeters = distanceMeters(start, end);
  const detours = spots.map(
    ({ location }) => distanceMeters(start, location!) + distanceMeters(location!, end) - directMeters,
  );
  const inner = innerSpots(route);
  return SCALES.map((scale) => {
    let total = 0;
    for (let spot = 0; spot < spots.length; spot++) {
      if (spot === first || spot === last) continue;
      total += Math.max(1, spots[spot].photographerCount) * strayFactor(detours[spot], route.seconds, scale);
    }
    const chances = inner.map((spot) => strayFactor(detours[spot], route.seconds, scale) / total);
    return chances.reduce((sum, chance) => sum + Math.log(chance), 0) / inner.length;
  });
}

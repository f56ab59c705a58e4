import { invalidArgument, type SolveRouteRequest, toSeconds } from '@forage/api';
import type { Problem } from '@forage/orienteering';

const MAX_PLACES = 1500;
const MAX_WINDOWS = 100;
const MAX_SEARCH_SECONDS = 60;

/** Checks the service's limits. The solver checks the rest. */
export function routeProblemOf(request: SolveRouteRequest): Problem {
  const { places, startPlace, endPlace, openEnd, searchDuration } = request;
  if (places.length === 0 || places.length > MAX_PLACES) {
    throw invalidArgument('places', 'INVALID_PLACE_COUNT', `Give from 1 to ${MAX_PLACES} places.`);
  }
  if (places.some(({ windows }) => windows.length > MAX_WINDOWS)) {
    throw invalidArgument('places', 'TOO_MANY_WINDOWS', `Give a place at most ${MAX_WINDOWS} windows.`);
  }
  if (searchDuration && !(toSeconds(searchDuration) > 0 && toSeconds(searchDuration) <= MAX_SEARCH_SECONDS)) {
    const message = `Give a search duration above 0 and up to ${MAX_SEARCH_SECONDS} s, or none.`;
    throw invalidArgument('search_duration', 'INVALID_SEARCH_DURATION', message);
  }
  if (openEnd && endPlace !== undefined) {
    throw invalidArgument('open_end', 'CONFLICTING_END', 'Give an end place or an open end, not both.');
  }
  return {
    places: places.map(({ gainCurve, ...place }) => ({ ...place, gain: gainCurve })),
    travelSeconds: new Float64Array(request.travelSeconds),
    startPlace,
    endPlace: openEnd ? undefined : (endPlace ?? startPlace),
    budgetSeconds: request.budgetSeconds,
    maxVisits: request.maxVisitCount,
  };
}

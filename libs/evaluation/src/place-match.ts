import type { Point } from '@forage/geo';
import { isAwayFromEnds, isSamePlace, MATCH_METERS, type RealWalk } from './real-walks.ts';

export interface PlaceMatch {
  precision: number;
  recall: number;
  f1: number;
}

/** A stop matches one place of the real walk. Only coordinates count, so merging or splitting spots earns nothing. */
export function matchPlaces(stops: Point[], real: RealWalk, meters = MATCH_METERS): PlaceMatch {
  const inner = stops.filter((stop) => isAwayFromEnds(stop, real, meters));
  const hits = largestMatching(inner, real.places, meters);
  return {
    precision: hits / Math.max(1, inner.length),
    recall: hits / real.places.length,
    f1: (2 * hits) / (inner.length + real.places.length),
  };
}

/** By augmenting paths. */
export function largestMatching(stops: Point[], places: Point[], meters = MATCH_METERS): number {
  const inReach = stops.map((stop) =>
    [...places.keys()].filter((place) => isSamePlace(stop, places[place], meters)),
  );
  const holders = new Map<number, number>();
  const seat = (stop: number, asked: Set<number>): boolean => {
    for (const place of inReach[stop]) {
      if (asked.has(place)) continue;
      asked.add(place);
      const holder = holders.get(place);
      if (holder !== undefined && !seat(holder, asked)) continue;
      holders.set(place, stop);
      return true;
    }
    return false;
  };
  for (const stop of stops.keys()) seat(stop, new Set());
  return holders.size;
}

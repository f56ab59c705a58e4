import { indexPlaces, type PlaceColumns, type RowsNear } from '@forage/geo/plane';
import { groupBy } from '@forage/snapshot';
import { SPOT_PARAMETERS } from './parameters.ts';

/** This many people may share a coordinate by chance, or by clicking the same feature of a map. */
const UNSUSPICIOUS_CONTRIBUTORS = 10;

/**
 * How far each photo's place is believed, from 0 to 1. A crowd on one exact coordinate picked a name from a
 * list, so it counts for little more than the people who photographed around it.
 */
export function pinTrust(
  places: PlaceColumns,
  rows: number[],
  contributors: ArrayLike<number>,
): Float64Array {
  const { east, north } = places;
  const trust = new Float64Array(east.length).fill(1);
  const countContributors = (some: number[]): number => new Set(some.map((row) => contributors[row])).size;
  let rowsNear: RowsNear | undefined;
  const crowded = valuesRepeated(east, UNSUSPICIOUS_CONTRIBUTORS);
  const suspects = rows.filter((row) => crowded.has(east[row]));
  for (const sameEast of groupBy(suspects, (row) => east[row]).values()) {
    for (const pinned of groupBy(sameEast, (row) => north[row]).values()) {
      const onPin = countContributors(pinned);
      if (onPin <= UNSUSPICIOUS_CONTRIBUTORS) continue;
      const [pinEast, pinNorth] = [east[pinned[0]], north[pinned[0]]];
      rowsNear ??= indexPlaces(places, rows);
      const near = rowsNear(pinEast, pinNorth, SPOT_PARAMETERS.viewMeters);
      const around = countContributors(
        near.filter((row) => east[row] !== pinEast || north[row] !== pinNorth),
      );
      for (const row of pinned) trust[row] = Math.min(1, (UNSUSPICIOUS_CONTRIBUTORS + around) / onPin);
    }
  }
  return trust;
}

/** Those that occur more than this often. Sorting spares a group for each of the others. */
function valuesRepeated(values: ArrayLike<number>, count: number): Set<number> {
  const sorted = new Float64Array(values).sort();
  return new Set(sorted.filter((value, rank) => value === sorted[rank + count]));
}

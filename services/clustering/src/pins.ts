// A crowd on one exact coordinate picked a name from a list. It may be a statue's pin, or the whole town's.
import type { Snapshot } from '@forage/api';
import { countPhotographers, findPlaceNames, type PlaceName } from '@forage/content';
import { indexPlaces, metersBetween, type Place, type PlaceColumns, placeOf } from '@forage/geo/plane';
import { type Columns, groupBy, type LocalMeters } from '@forage/snapshot';
import { SPOT_PARAMETERS } from './parameters.ts';

const { minContributors, viewMeters } = SPOT_PARAMETERS;
/** This many people may share a coordinate by chance. */
const CHANCE_CONTRIBUTORS = 5;
/** A pin that is believed counts for this many people, plus one for each who photographed around it. */
const PIN_CONTRIBUTORS = 10;
/** With this many pins that hold most of its photos, a site's source places photos by venue, and pins are its way. */
const MIN_VENUES = 5;

export interface Pin extends Place {
  rows: number[];
  contributorCount: number;
  /** How many contributors placed a photo within this distance of it, but not on it. */
  around: (meters: number) => number;
}

/** The coordinates that enough contributors share to make a spot. */
export function findPins(places: PlaceColumns, rows: number[], contributors: ArrayLike<number>): Pin[] {
  const { east, north } = places;
  const count = (some: number[]): number => new Set(some.map((row) => contributors[row])).size;
  const crowded = valuesRepeated(east, minContributors);
  const suspects = rows.filter((row) => crowded.has(east[row]));
  let rowsNear: ReturnType<typeof indexPlaces> | undefined;
  return [...groupBy(suspects, (row) => east[row]).values()]
    .flatMap((sameEast) => [...groupBy(sameEast, (row) => north[row]).values()])
    .filter((pinned) => count(pinned) >= minContributors)
    .map((pinned) => {
      const place = placeOf(places, pinned[0]);
      const around = (meters: number): number => {
        const near = (rowsNear ??= indexPlaces(places, rows))(place.east, place.north, meters);
        return count(near.filter((row) => east[row] !== place.east || north[row] !== place.north));
      };
      return { ...place, rows: pinned, contributorCount: count(pinned), around };
    });
}

/** How far each photo's place is believed, from 0 to 1. */
export function pinTrust(pins: Pin[], rowCount: number): Float64Array {
  const trust = new Float64Array(rowCount).fill(1);
  for (const { rows, contributorCount, around } of pins) {
    if (contributorCount <= PIN_CONTRIBUTORS) continue;
    const share = Math.min(1, (PIN_CONTRIBUTORS + around(viewMeters)) / contributorCount);
    for (const row of rows) trust[row] = share;
  }
  return trust;
}

/** The pins that nothing shows to be a place to stand: neither photos around them, nor a name in their captions. */
export function defaultPins(pins: Pin[], snapshot: Columns<Snapshot>, meters: LocalMeters): Pin[] {
  const { latitudes, longitudes, photographers } = snapshot;
  const isRound = ({ rows: [row] }: Pin): boolean =>
    isRoundDegree(latitudes[row]) && isRoundDegree(longitudes[row]);
  const lone = pins.filter(
    (pin) =>
      (pin.contributorCount > CHANCE_CONTRIBUTORS || isRound(pin)) &&
      3 * pin.around(2 * viewMeters) < 2 * pin.contributorCount,
  );
  const pinnedCount = pins.reduce((sum, { rows }) => sum + rows.length, 0);
  const isByVenue = pins.length >= MIN_VENUES && pinnedCount > photographers.length / 2;
  let names: PlaceName[] | undefined;
  const isNamed = (pin: Pin): boolean =>
    (names ??= findPlaceNames(snapshot, meters).names).some(
      ({ peak, radiusMeters, term }) =>
        metersBetween(peak, pin) <= radiusMeters &&
        countPhotographers(term.captions.filter((caption) => metersBetween(caption, pin) <= viewMeters)) >=
          Math.max(minContributors, pin.contributorCount / 5),
    );
  return lone.filter((pin) => isRound(pin) || !(isByVenue || isNamed(pin)));
}

/** A gazetteer gives a town in hundredths of a degree or in whole minutes, which it may cut to four decimals. */
function isRoundDegree(degrees: number): boolean {
  return [100, 60].some((parts) => Math.abs(degrees - Math.round(degrees * parts) / parts) < 4e-5);
}

/** Those that occur at least this often. Sorting spares a group for each of the others. */
function valuesRepeated(values: ArrayLike<number>, count: number): Set<number> {
  const sorted = new Float64Array(values).sort();
  return new Set(sorted.filter((value, rank) => value === sorted[rank + count - 1]));
}

// Under which sun and in which month people photographed at each spot, and around it.
import { Placement, type Snapshot, type SpotProfile } from '@forage/api';
import { type Place, squareKey } from '@forage/geo/plane';
import { type Columns, forEachShare, groupBy, Seasons } from '@forage/snapshot';
import { addToSkyCells, emptySkyCells, type Sun, sunAt } from '@forage/sun';
import { SPOT_PARAMETERS } from './parameters.ts';
import type { Spot } from './spots.ts';
import type { WeightedPhotos } from './weighted-photos.ts';

const { nearbyMeters } = SPOT_PARAMETERS;
/** The sun moves about a degree meanwhile, and the photos of a burst share its position. */
const SUN_STEP_SECONDS = 300;

type Occasions = Pick<
  SpotProfile,
  'peopleBySun' | 'nearbyBySun' | 'peopleByMonth' | 'nearbyByMonth' | 'seasonMonths'
>;

type Counter = (rows: number[]) => number[];

export function occasionFinder(
  snapshot: Columns<Snapshot>,
  photos: WeightedPhotos,
): (spot: Spot) => Occasions {
  const seasons = new Seasons(snapshot.takenDays, photos.contributors);
  const bySun = sunCounter(snapshot, photos);
  const byMonth: Counter = (rows) => seasons.peopleByMonth(rows);
  const squares = groupBy(photos.rows, (row) => squareKey(photos.east[row], photos.north[row], nearbyMeters));
  const [nearbyBySun, nearbyByMonth] = [bySun, byMonth].map((count) => nearbyCounter(squares, count));
  return (spot) => ({
    peopleBySun: bySun(spot.rows),
    nearbyBySun: nearbyBySun(spot),
    peopleByMonth: byMonth(spot.rows),
    nearbyByMonth: nearbyByMonth(spot),
    seasonMonths: seasons.seasonOf(spot.rows),
  });
}

/** An album's times do not say when its photographer stood at its pin. */
function sunCounter(
  { takenSeconds, placements, origin }: Columns<Snapshot>,
  { contributors }: WeightedPhotos,
): Counter {
  return (rows) => {
    const timed = rows.filter(
      (row) => placements[row] === Placement.EXACT && !Number.isNaN(takenSeconds[row]),
    );
    const cells = timed.length > 0 ? emptySkyCells() : [];
    let last: { seconds: number; sun: Sun } | undefined;
    forEachShare(timed, contributors, (row, share) => {
      const seconds = SUN_STEP_SECONDS * Math.round(takenSeconds[row] / SUN_STEP_SECONDS);
      if (last?.seconds !== seconds) last = { seconds, sun: sunAt(origin!, new Date(1000 * seconds)) };
      addToSkyCells(cells, last.sun, share);
    });
    return cells;
  };
}

/** Counts each square of a grid once, and blends the four around a place by nearness. */
function nearbyCounter(squares: Map<number, number[]>, count: Counter): (place: Place) => number[] {
  const counted = new Map<number, number[]>();
  const sides = (meters: number): number[] =>
    [0, 1].map((step) => nearbyMeters * (Math.floor(meters / nearbyMeters) + step));
  const nearness = (from: number, to: number): number => 1 - Math.abs(from - to) / nearbyMeters;
  return (place) => {
    const blend: number[] = [];
    for (const east of sides(place.east)) {
      for (const north of sides(place.north)) {
        const key = squareKey(east, north, nearbyMeters);
        if (!counted.has(key)) counted.set(key, count(squares.get(key) ?? []));
        const weight = nearness(east, place.east) * nearness(north, place.north);
        counted.get(key)!.forEach((people, cell) => (blend[cell] = weight * people + (blend[cell] ?? 0)));
      }
    }
    return blend;
  };
}

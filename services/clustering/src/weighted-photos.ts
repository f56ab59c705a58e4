// Counts people instead of photos.
import { Placement, type Snapshot } from '@forage/api';
import { indexPlaces } from '@forage/geo/plane';
import { type Columns, groupBy, type LocalMeters, rowsByPhotographer } from '@forage/snapshot';
import { SECONDS_PER_HOUR } from '@forage/time';
import { SPOT_PARAMETERS } from './parameters.ts';
import { defaultPins, findPins, pinTrust } from './pins.ts';

const MAX_GAP_IN_VISIT_SECONDS = SECONDS_PER_HOUR;

/** The columns are by row of the snapshot. */
export interface WeightedPhotos extends LocalMeters {
  /** The photos that are placed well enough to count for a spot. */
  rows: number[];
  /** Whom the photo counts for: its photographer or, on a personal site, one visit. */
  contributors: Uint32Array;
  /** 1, or less on a place pin. */
  trust: Float64Array;
  /** A contributor's photos of one view share a weight of 1, times their trust. */
  weights: Float64Array;
  /** How many contributors took these photos, and how many they count as once place pins are discounted. */
  countContributors: (rows: number[]) => { count: number; trusted: number };
}

/** First without the photos on default pins and then, for a site that has nothing else, with them. */
export function* weighPhotos(snapshot: Columns<Snapshot>, meters: LocalMeters): Generator<WeightedPhotos> {
  const { placements, photographers, settings } = snapshot;
  const rows = allRows(snapshot).filter((row) => placements[row] !== Placement.COARSE);
  const contributors = settings!.personal ? visitsOf(snapshot) : new Uint32Array(photographers);
  const pins = findPins(meters, rows, contributors);
  const trust = pinTrust(pins, placements.length);
  const misplaced = new Set(
    settings!.personal ? [] : defaultPins(pins, snapshot, meters).flatMap((pin) => pin.rows),
  );
  if (misplaced.size > 0)
    yield weigh(
      meters,
      rows.filter((row) => !misplaced.has(row)),
      contributors,
      trust,
    );
  yield weigh(meters, rows, contributors, trust);
}

function weigh(
  meters: LocalMeters,
  rows: number[],
  contributors: Uint32Array,
  trust: Float64Array,
): WeightedPhotos {
  const weights = new Float64Array(trust.length);
  for (const ownRows of groupBy(rows, (row) => contributors[row]).values()) {
    const rowsNear = indexPlaces(meters, ownRows);
    for (const row of ownRows) {
      if (weights[row] > 0) continue;
      const near = rowsNear(meters.east[row], meters.north[row], SPOT_PARAMETERS.viewMeters);
      const sameView = near.filter((other) => weights[other] === 0);
      for (const other of sameView) weights[other] = trust[other] / sameView.length;
    }
  }
  return {
    ...meters,
    rows,
    contributors,
    trust,
    weights,
    countContributors: contributorCounter(contributors, trust),
  };
}

export function allRows({ photographers }: Columns<Snapshot>): number[] {
  return Array<number>(photographers.length)
    .fill(0)
    .map((_, row) => row);
}

export type PlacedPhotos = Pick<WeightedPhotos, 'east' | 'north' | 'rows' | 'countContributors'>;

/** The same photos, renumbered so that neighbors on the map are neighbors in memory: counting them is far quicker. */
export function inMapOrder(photos: WeightedPhotos): PlacedPhotos {
  const order = indexPlaces(photos, photos.rows)(0, 0, Infinity);
  const reordered = (column: Float64Array): Float64Array => new Float64Array(order).map((row) => column[row]);
  return {
    east: reordered(photos.east),
    north: reordered(photos.north),
    rows: order.map((_, row) => row),
    countContributors: contributorCounter(
      new Uint32Array(order).map((row) => photos.contributors[row]),
      reordered(photos.trust),
    ),
  };
}

function contributorCounter(
  contributors: Uint32Array,
  trust: Float64Array,
): WeightedPhotos['countContributors'] {
  // Each contributor's highest trust, and zero between calls.
  const best = new Float64Array(
    1 + contributors.reduce((last, contributor) => Math.max(last, contributor), 0),
  );
  return (rows) => {
    const found: number[] = [];
    // With `for` loops, V8 compiles the first during one long call, and gives up at the second in every call.
    rows.forEach((row) => {
      const contributor = contributors[row];
      if (best[contributor] === 0) found.push(contributor);
      if (trust[row] > best[contributor]) best[contributor] = trust[row];
    });
    const trusted = found.reduce((sum, contributor) => sum + best[contributor], 0);
    found.forEach((contributor) => (best[contributor] = 0));
    return { count: found.length, trusted };
  };
}

/** A visit ends at a long gap. Without times of day it is a day, and without dates all of a person's photos. */
function visitsOf(snapshot: Columns<Snapshot>): Uint32Array {
  const { takenSeconds, takenDays } = snapshot;
  const visits = new Uint32Array(takenSeconds.length);
  let visitCount = 0;
  for (const rows of rowsByPhotographer(snapshot)) {
    const visitOfDay = new Map<number, number>();
    let lastSeconds = -Infinity;
    for (const row of rows) {
      const isNew = Number.isNaN(takenSeconds[row])
        ? !visitOfDay.has(takenDays[row])
        : takenSeconds[row] - lastSeconds > MAX_GAP_IN_VISIT_SECONDS;
      if (isNew) visitCount++;
      if (isNew || !Number.isNaN(takenSeconds[row])) visitOfDay.set(takenDays[row], visitCount);
      visits[row] = visitOfDay.get(takenDays[row])!;
      lastSeconds = takenSeconds[row];
    }
  }
  return visits;
}

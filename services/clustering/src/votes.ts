// Counts people instead of photos.
import { Placement, type Snapshot } from '@forage/api';
import { type LocalMeters, rowsByPhotographer } from '@forage/snapshot';
import { SECONDS_PER_HOUR } from '@forage/time';
import { groupBy } from './group-by.ts';
import { SPOT_PARAMETERS } from './parameters.ts';
import { pinTrust } from './pins.ts';
import { indexPlaces } from './places.ts';

const MAX_GAP_IN_VISIT_SECONDS = SECONDS_PER_HOUR;

/** The columns are by row of the snapshot. */
export interface Votes extends LocalMeters {
  /** The photos that are placed well enough to count for a spot. */
  rows: number[];
  /** Who votes with the photo: its photographer or, on a personal site, one visit. */
  voters: ArrayLike<number>;
  /** 1, or less on a place pin. */
  trust: Float64Array;
  /** A voter's photos of one view share one vote, times their trust. */
  weights: Float64Array;
}

export function castVotes(snapshot: Snapshot, meters: LocalMeters): Votes {
  const { placements, photographers, settings } = snapshot;
  const rows = [...placements.keys()].filter((row) => placements[row] !== Placement.COARSE);
  const voters = settings!.personal ? visitsOf(snapshot) : photographers;
  const trust = pinTrust(meters, rows, voters);
  const weights = new Float64Array(placements.length);
  for (const ownRows of groupBy(rows, (row) => voters[row]).values()) {
    const rowsNear = indexPlaces(meters, ownRows);
    for (const row of ownRows) {
      if (weights[row] > 0) continue;
      const near = rowsNear(meters.east[row], meters.north[row], SPOT_PARAMETERS.viewMeters);
      const sameView = near.filter((other) => weights[other] === 0);
      for (const other of sameView) weights[other] = trust[other] / sameView.length;
    }
  }
  return { ...meters, rows, voters, trust, weights };
}

/** How many voters took these photos, and how many they count as once place pins are discounted. */
export function countVoters({ voters, trust }: Votes, rows: number[]): { count: number; trusted: number } {
  const best = new Map<number, number>();
  for (const row of rows) best.set(voters[row], Math.max(trust[row], best.get(voters[row]) ?? 0));
  let trusted = 0;
  for (const value of best.values()) trusted += value;
  return { count: best.size, trusted };
}

/** A visit ends at a long gap. Without times of day it is a day, and without dates all of a person's photos. */
function visitsOf(snapshot: Snapshot): Uint32Array {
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

// Counts people instead of photos.
import { Placement, type Snapshot } from '@forage/api';
import { type Columns, groupBy, type LocalMeters, rowsByPhotographer } from '@forage/snapshot';
import { SECONDS_PER_HOUR } from '@forage/time';
import { SPOT_PARAMETERS } from './parameters.ts';
import { pinTrust } from './pins.ts';
import { indexPlaces } from './places.ts';

const MAX_GAP_IN_VISIT_SECONDS = SECONDS_PER_HOUR;

/** The columns are by row of the snapshot. */
export interface Votes extends LocalMeters {
  /** The photos that are placed well enough to count for a spot. */
  rows: number[];
  /** Who votes with the photo: its photographer or, on a personal site, one visit. */
  voters: Uint32Array;
  /** 1, or less on a place pin. */
  trust: Float64Array;
  /** A voter's photos of one view share one vote, times their trust. */
  weights: Float64Array;
  /** How many voters took these photos, and how many they count as once place pins are discounted. */
  countVoters: (rows: number[]) => { count: number; trusted: number };
}

export function castVotes(snapshot: Columns<Snapshot>, meters: LocalMeters): Votes {
  const { placements, photographers, settings } = snapshot;
  const rows = allRows(snapshot).filter((row) => placements[row] !== Placement.COARSE);
  const voters = settings!.personal ? visitsOf(snapshot) : new Uint32Array(photographers);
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
  return { ...meters, rows, voters, trust, weights, countVoters: voterCounter(voters, trust) };
}

export function allRows({ photographers }: Columns<Snapshot>): number[] {
  return Array<number>(photographers.length)
    .fill(0)
    .map((_, row) => row);
}

export type PlacedVotes = Pick<Votes, 'east' | 'north' | 'rows' | 'countVoters'>;

/** The same votes, renumbered so that neighbors on the map are neighbors in memory: counting them is far quicker. */
export function inMapOrder(votes: Votes): PlacedVotes {
  const order = indexPlaces(votes, votes.rows)(0, 0, Infinity);
  const reordered = (column: Float64Array): Float64Array => new Float64Array(order).map((row) => column[row]);
  return {
    east: reordered(votes.east),
    north: reordered(votes.north),
    rows: order.map((_, row) => row),
    countVoters: voterCounter(
      new Uint32Array(order).map((row) => votes.voters[row]),
      reordered(votes.trust),
    ),
  };
}

function voterCounter(voters: Uint32Array, trust: Float64Array): Votes['countVoters'] {
  // Each voter's highest trust, and zero between calls.
  const best = new Float64Array(1 + voters.reduce((last, voter) => Math.max(last, voter), 0));
  return (rows) => {
    const found: number[] = [];
    // With `for` loops, V8 compiles the first during one long call, and gives up at the second in every call.
    rows.forEach((row) => {
      const voter = voters[row];
      if (best[voter] === 0) found.push(voter);
      if (trust[row] > best[voter]) best[voter] = trust[row];
    });
    const trusted = found.reduce((sum, voter) => sum + best[voter], 0);
    found.forEach((voter) => (best[voter] = 0));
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

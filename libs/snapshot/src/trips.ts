// What people were seen to do (Rawat, section IV-E).
import { Placement, type Snapshot } from '@forage/api';
import { SECONDS_PER_HOUR } from '@forage/time';
import type { Columns } from './columns/types.ts';
import { rowsByPhotographer } from './rows-by-photographer.ts';

export const MAX_TRIP_GAP_SECONDS = SECONDS_PER_HOUR;

/** A run of photos at one spot. */
export interface Stay {
  spot: number;
  /** Rows of the snapshot, in the order they were taken. */
  rows: number[];
  /** When the first and the last were taken, in seconds since 1970. */
  startSeconds: number;
  endSeconds: number;
}

/** One photographer's outing. */
export interface Trip {
  /** An index into the snapshot's `userIds`. */
  photographer: number;
  /** At least one, in order. A spot may come again, even next, after a photo at no spot. */
  stays: Stay[];
}

/**
 * Cuts each photographer's photos into trips of stays. Only photos with an exact place and a time of day take
 * part, so a pinned album yields nothing.
 * @param photoSpots For each row its spot, or -1.
 */
export function* tripsOf(snapshot: Columns<Snapshot>, photoSpots: ArrayLike<number>): Generator<Trip> {
  const { takenSeconds, placements } = snapshot;
  for (const [photographer, rows] of rowsByPhotographer(snapshot).entries()) {
    let stays: Stay[] = [];
    let stay: Stay | undefined;
    let previousSeconds = -Infinity;
    for (const row of rows) {
      const seconds = takenSeconds[row];
      if (Number.isNaN(seconds) || placements[row] !== Placement.EXACT) continue;
      if (seconds - previousSeconds > MAX_TRIP_GAP_SECONDS && stays.length > 0) {
        yield { photographer, stays };
        stays = [];
        stay = undefined;
      }
      previousSeconds = seconds;

      const spot = photoSpots[row];
      if (spot < 0) {
        stay = undefined;
      } else if (spot === stay?.spot) {
        stay.rows.push(row);
        stay.endSeconds = seconds;
      } else {
        stay = { spot, rows: [row], startSeconds: seconds, endSeconds: seconds };
        stays.push(stay);
      }
    }
    if (stays.length > 0) yield { photographer, stays };
  }
}

/** The paper counts an outing as a trip only if it passes through two places or more (section VI-B). */
export function passesSeveralSpots({ stays }: Trip): boolean {
  return stays.some(({ spot }) => spot !== stays[0].spot);
}

/** From the first photo at a spot to the last. */
export function tripSeconds({ stays }: Trip): number {
  return stays[stays.length - 1].endSeconds - stays[0].startSeconds;
}

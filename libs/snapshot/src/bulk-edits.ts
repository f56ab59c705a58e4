// Faults that only show across one photographer's photos: values set for a whole batch at once.
import { Placement, type Snapshot } from '@forage/api';
import { SECONDS_PER_DAY } from '@forage/time';
import { groupBy } from './group-by.ts';
import { rowsByPhotographer } from './rows-by-photographer.ts';

/** A reset camera clock, or a date of which only the year is known, is 1 January. Few take this many then. */
const MIN_RESET_CLOCK_PHOTOS = 100;
/** A phone repeats one GPS fix for a few photos over a few minutes. More than that was pinned by hand. */
const MIN_ALBUM_PHOTOS = 5;
const MAX_REPEATED_FIX_PHOTOS = 20;
const MAX_REPEATED_FIX_SECONDS = 600;

export function discountBulkEdits(snapshot: Snapshot): void {
  for (const rows of rowsByPhotographer(snapshot)) {
    forgetResetClocks(snapshot, rows);
    markAlbums(snapshot, rows);
  }
}

function forgetResetClocks({ takenDays, takenSeconds, secondsOfDay }: Snapshot, rows: number[]): void {
  for (const sameDay of largeGroups(rows, MIN_RESET_CLOCK_PHOTOS, (row) => takenDays[row])) {
    const date = new Date(takenDays[sameDay[0]] * SECONDS_PER_DAY * 1000);
    if (date.getUTCMonth() !== 0 || date.getUTCDate() !== 1) continue;
    for (const row of sameDay) takenDays[row] = takenSeconds[row] = secondsOfDay[row] = NaN;
  }
}

function markAlbums({ latitudes, longitudes, takenSeconds, placements }: Snapshot, rows: number[]): void {
  for (const sameLatitude of largeGroups(rows, MIN_ALBUM_PHOTOS, (row) => latitudes[row])) {
    for (const pinned of largeGroups(sameLatitude, MIN_ALBUM_PHOTOS, (row) => longitudes[row])) {
      const spanSeconds = takenSeconds[pinned[pinned.length - 1]] - takenSeconds[pinned[0]];
      if (pinned.length <= MAX_REPEATED_FIX_PHOTOS && spanSeconds <= MAX_REPEATED_FIX_SECONDS) continue;
      for (const row of pinned) if (placements[row] === Placement.EXACT) placements[row] = Placement.ALBUM;
    }
  }
}

function largeGroups(rows: number[], minSize: number, keyOf: (row: number) => number): number[][] {
  if (rows.length < minSize) return [];
  return [...groupBy(rows, keyOf).values()].filter((group) => group.length >= minSize);
}

import type { Snapshot, SpotModel, WordSets } from '@forage/api';
import type { Column, Columns } from '@forage/snapshot';

/** A word says something about a site, and no longer about one person, once this many have used it. */
export const MIN_CONTRIBUTORS = 3;

/** The words that were used, in rising order, and by how many contributors. */
export interface WordCounts {
  words: Int32Array;
  counts: Float64Array;
}

type Authorship = Pick<Columns<Snapshot>, 'settings' | 'photographers' | 'takenDays'>;

/** Counts people instead of photos, so that a tag on 500 of one person's photos counts once. */
export class Contributors {
  /** For each row, its photographer or, on a personal site, the day it was taken. */
  readonly ofRow: Column;
  readonly rowsByContributor: number[][] = [];
  /** Every row. Here and in `rowsBySpot`, one contributor's rows are adjacent. */
  readonly rows: number[];
  readonly rowsBySpot: number[][];
  readonly photoSpots: Column;

  constructor(snapshot: Authorship, { spots, photoSpots }: Pick<Columns<SpotModel>, 'spots' | 'photoSpots'>) {
    this.ofRow = contributorsOf(snapshot);
    this.ofRow.forEach((contributor, row) => (this.rowsByContributor[contributor] ??= []).push(row));
    this.rows = [];
    for (const rows of this.rowsByContributor) for (const row of rows) this.rows.push(row);
    this.photoSpots = photoSpots;
    this.rowsBySpot = spots.map(() => []);
    for (const row of this.rows) if (photoSpots[row] >= 0) this.rowsBySpot[photoSpots[row]].push(row);
  }

  /** For each word, the contributors who used it in these rows, which are in the order of `rows`. */
  countByWord(sets: Columns<WordSets>, rows: number[]): Uint32Array {
    const users = new Uint32Array(sets.vocabularySize);
    const { words, counts } = this.wordCounter(sets)(rows);
    words.forEach((word, at) => (users[word] = counts[at]));
    return users;
  }

  /** Like `countByWord`, for counting spot after spot: a call takes no time for the words that are not in its rows. */
  wordCounter({ vocabularySize, offsets, words }: Columns<WordSets>): (rows: number[]) => WordCounts {
    const users = new Uint32Array(vocabularySize);
    const lastContributors = new Int32Array(vocabularySize).fill(-1);
    return (rows) => {
      const found: number[] = [];
      rows.forEach((row) => {
        const contributor = this.ofRow[row];
        for (let at = offsets[row]; at < offsets[row + 1]; at++) {
          const word = words[at];
          if (lastContributors[word] === contributor) continue;
          lastContributors[word] = contributor;
          if (++users[word] === 1) found.push(word);
        }
      });
      const used = new Int32Array(found).sort();
      const counts = new Float64Array(used).map((word) => users[word]);
      found.forEach((word) => {
        users[word] = 0;
        lastContributors[word] = -1;
      });
      return { words: used, counts };
    };
  }

  /** How many contributors these rows have, which are in the order of `rows`. */
  count(rows: number[]): number {
    const { ofRow } = this;
    return rows.reduce((count, row, at) => count + Number(at === 0 || ofRow[row] !== ofRow[rows[at - 1]]), 0);
  }
}

/** For each row, its photographer or, on a personal site, the day it was taken. */
export function contributorsOf(snapshot: Authorship): Column {
  return snapshot.settings!.personal ? daysOf(snapshot) : snapshot.photographers;
}

/** Numbers each photographer's days. An undated photo is a day of its own. */
function daysOf({ photographers, takenDays }: Authorship): number[] {
  const days = new Map<string, number>();
  return Array.from(photographers, (photographer, row) => {
    const key = Number.isNaN(takenDays[row]) ? String(row) : `${photographer}/${takenDays[row]}`;
    if (!days.has(key)) days.set(key, days.size);
    return days.get(key)!;
  });
}

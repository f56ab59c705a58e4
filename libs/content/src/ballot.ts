import type { Snapshot, SpotModel, WordSets } from '@forage/api';
import type { Column, Columns } from '@forage/snapshot';

/** A word says something about a site, and no longer about one person, once this many have used it. */
export const MIN_VOTERS = 3;

/** The words that have votes, in rising order, and how many each has. */
export interface Tally {
  words: Int32Array;
  counts: Float64Array;
}

/** Counts people instead of photos, so that a tag on 500 of one person's photos is one vote. */
export class Ballot {
  /** For each row, its photographer or, on a personal site, the day it was taken. */
  readonly voters: Column;
  readonly rowsByVoter: number[][] = [];
  /** Every row. Here and in `rowsBySpot`, one voter's rows are adjacent. */
  readonly rows: number[];
  readonly rowsBySpot: number[][];
  readonly photoSpots: Column;

  constructor(snapshot: Columns<Snapshot>, { spots, photoSpots }: Columns<SpotModel>) {
    this.voters = snapshot.settings!.personal ? daysOf(snapshot) : snapshot.photographers;
    this.voters.forEach((voter, row) => (this.rowsByVoter[voter] ??= []).push(row));
    this.rows = [];
    for (const rows of this.rowsByVoter) for (const row of rows) this.rows.push(row);
    this.photoSpots = photoSpots;
    this.rowsBySpot = spots.map(() => []);
    for (const row of this.rows) if (photoSpots[row] >= 0) this.rowsBySpot[photoSpots[row]].push(row);
  }

  /** For each word, the voters who used it in these rows, which are in the order of `rows`. */
  votes(sets: Columns<WordSets>, rows: number[]): Uint32Array {
    const votes = new Uint32Array(sets.vocabularySize);
    const { words, counts } = this.teller(sets)(rows);
    words.forEach((word, at) => (votes[word] = counts[at]));
    return votes;
  }

  /** Like `votes`, for counting spot after spot: a call takes no time for the words that are not in its rows. */
  teller({ vocabularySize, offsets, words }: Columns<WordSets>): (rows: number[]) => Tally {
    const votes = new Uint32Array(vocabularySize);
    const lastVoters = new Int32Array(vocabularySize).fill(-1);
    return (rows) => {
      const found: number[] = [];
      rows.forEach((row) => {
        const voter = this.voters[row];
        for (let at = offsets[row]; at < offsets[row + 1]; at++) {
          const word = words[at];
          if (lastVoters[word] === voter) continue;
          lastVoters[word] = voter;
          if (++votes[word] === 1) found.push(word);
        }
      });
      const used = new Int32Array(found).sort();
      const counts = new Float64Array(used).map((word) => votes[word]);
      found.forEach((word) => {
        votes[word] = 0;
        lastVoters[word] = -1;
      });
      return { words: used, counts };
    };
  }

  /** How many voters these rows have, which are in the order of `rows`. */
  turnout(rows: number[]): number {
    const { voters } = this;
    return rows.reduce(
      (count, row, at) => count + Number(at === 0 || voters[row] !== voters[rows[at - 1]]),
      0,
    );
  }
}

/** Numbers each photographer's days. An undated photo is a day of its own. */
function daysOf({ photographers, takenDays }: Columns<Snapshot>): number[] {
  const days = new Map<string, number>();
  return Array.from(photographers, (photographer, row) => {
    const key = Number.isNaN(takenDays[row]) ? String(row) : `${photographer}/${takenDays[row]}`;
    if (!days.has(key)) days.set(key, days.size);
    return days.get(key)!;
  });
}

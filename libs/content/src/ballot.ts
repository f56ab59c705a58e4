import type { Snapshot, SpotModel, WordSets } from '@forage/api';

/** A word says something about a site, and no longer about one person, once this many have used it. */
export const MIN_VOTERS = 3;

/** Counts people instead of photos, so that a tag on 500 of one person's photos is one vote. */
export class Ballot {
  /** For each row, its photographer or, on a personal site, the day of its visit. */
  readonly voters: number[];
  readonly rowsByVoter: number[][] = [];
  /** Every row. Here and in `rowsBySpot`, one voter's rows are adjacent. */
  readonly rows: number[];
  readonly rowsBySpot: number[][];
  readonly photoSpots: number[];

  constructor(snapshot: Snapshot, { spots, photoSpots }: SpotModel) {
    this.voters = snapshot.settings!.personal ? visitsOf(snapshot) : snapshot.photographers;
    this.voters.forEach((voter, row) => (this.rowsByVoter[voter] ??= []).push(row));
    this.rows = this.rowsByVoter.flat();
    this.photoSpots = photoSpots;
    this.rowsBySpot = spots.map(() => []);
    for (const row of this.rows) if (photoSpots[row] >= 0) this.rowsBySpot[photoSpots[row]].push(row);
  }

  /** For each word, the voters who used it in these rows, which are in the order of `rows`. */
  votes({ vocabularySize, offsets, words }: WordSets, rows: number[]): Uint32Array {
    const votes = new Uint32Array(vocabularySize);
    const lastVoters = new Int32Array(vocabularySize).fill(-1);
    for (const row of rows) {
      const voter = this.voters[row];
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        if (lastVoters[words[at]] !== voter) votes[words[at]]++;
        lastVoters[words[at]] = voter;
      }
    }
    return votes;
  }

  turnout(rows: number[]): number {
    return new Set(rows.map((row) => this.voters[row])).size;
  }
}

/** An undated photo is a visit of its own. */
function visitsOf({ photographers, takenDays }: Snapshot): number[] {
  const visits = new Map<string, number>();
  return photographers.map((photographer, row) => {
    const key = Number.isNaN(takenDays[row]) ? String(row) : `${photographer}/${takenDays[row]}`;
    if (!visits.has(key)) visits.set(key, visits.size);
    return visits.get(key)!;
  });
}

import { isWithin, photographerHash } from '@forage/catalog';
import type { ErasedPhotographer } from '@forage/catalog/tables/ingestion';
import type { Records } from '../records.ts';
import type { Erasures } from './erasures.ts';
import { holdingsOf } from './holdings.ts';

/** A restore brings one collection after another, and may take hours. So these rounds after it began each look again. */
const LOOKING_ROUNDS = Array.from({ length: 12 }, (_, doubling) => 2 ** doubling);

/** Erases again whomever a restored backup has brought back. */
export class RestoredPhotographers {
  /** Those whose tombstones the store has lost lately, each with the rounds since then. */
  readonly #rounds = new Map<ErasedPhotographer, number>();

  constructor(
    private readonly records: Records,
    private readonly erasures: Erasures,
  ) {}

  async eraseAgain(): Promise<void> {
    const { tombstones } = this.records;
    const lost = new Set(tombstones.lost());
    for (const [erased, round] of this.#rounds) {
      if (round < LOOKING_ROUNDS.at(-1)!) this.#rounds.set(erased, round + 1);
      else this.#rounds.delete(erased);
    }
    const due = [...this.#rounds].flatMap(([erased, round]) =>
      LOOKING_ROUNDS.includes(round) || lost.has(erased) ? erased : [],
    );
    for (const erased of lost) this.#rounds.set(erased, 0);
    if (due.length === 0) return;

    // A tombstone has only the hash of an id.
    const userIds = new Map<string, string>();
    for await (const photos of this.records.storedPhotos.batches()) {
      for (const { userId } of photos)
        if (tombstones.of(userId)) userIds.set(photographerHash(userId), userId);
    }
    for (const erased of due) {
      const userId = userIds.get(erased.photographerHash) ?? '';
      const holdings = (await holdingsOf(this.records, { ...erased, userId })).filter((holding) =>
        isWithin(erased, holding),
      );
      if (holdings.length > 0 || lost.has(erased)) await this.erasures.repeat(erased, userId, holdings);
    }
  }
}

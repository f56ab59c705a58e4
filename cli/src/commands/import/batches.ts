import type { ImportSummary } from '@forage/api';
import type { Origin } from '@forage/formats/photos';
import type { Tally } from './tally.ts';

/** Fewer cost more commits, and more outlive the young generation of the heap. */
const BATCH_ITEMS = 2500;
/** Keeps a request within its limit, and frees the text around the few rows of a dump that are wanted. */
const BATCH_LENGTH = 4_000_000;
const BATCHES_IN_FLIGHT = 2;

interface SentBatch {
  answer: Promise<ImportSummary>;
  origins: Origin[];
  photoIds: Set<string>;
}

/** Sends items in batches, several at a time, and tallies the answers in order. */
export class Batches<Item extends { photoId: string }> {
  readonly #inFlight: SentBatch[] = [];
  readonly #items: Item[] = [];
  readonly #origins: Origin[] = [];
  #length = 0;

  constructor(
    private readonly send: (items: Item[], source?: string) => Promise<ImportSummary>,
    private readonly tally: Tally,
  ) {}

  /** The caller then awaits `flush`. */
  get isFull(): boolean {
    return this.#items.length >= BATCH_ITEMS || this.#length >= BATCH_LENGTH;
  }

  add(item: Item, origin: Origin): void {
    this.#items.push(item);
    this.#origins.push(origin);
    this.#length += origin.length;
  }

  skip({ length }: Origin): void {
    if (this.#items.length > 0) this.#length += length;
  }

  /** Sends what there is, and waits until there is room for more. */
  async flush(): Promise<void> {
    this.#length = 0;
    while (this.#items.length > 0) {
      // A request has one source.
      const { source } = this.#origins[0];
      const other = this.#origins.findIndex((origin) => origin.source !== source);
      const count = other < 0 ? this.#items.length : other;
      await this.#send(this.#items.splice(0, count), this.#origins.splice(0, count));
    }
  }

  async #send(items: Item[], origins: Origin[]): Promise<void> {
    // Batches may overtake each other, and of two records of one photo the later must win.
    const overlaps = ({ photoIds }: SentBatch): boolean => items.some(({ photoId }) => photoIds.has(photoId));
    while (this.#inFlight.some(overlaps)) await this.#tallyOldest();

    const answer = this.send(items, origins[0].source);
    // Its failure is thrown when its turn comes.
    answer.catch(() => {});
    this.#inFlight.push({ answer, origins, photoIds: new Set(items.map(({ photoId }) => photoId)) });
    if (this.#inFlight.length >= BATCHES_IN_FLIGHT) await this.#tallyOldest();
  }

  /** Runs what adds the items, and waits for every answer. After a failure nothing more is sent. */
  async fill(addAll: () => Promise<void>): Promise<void> {
    try {
      await addAll();
      await this.flush();
      while (this.#inFlight.length > 0) await this.#tallyOldest();
    } finally {
      while (this.#inFlight.length > 0) await this.#tallyOldest().catch(() => {});
    }
  }

  async #tallyOldest(): Promise<void> {
    const { answer, origins } = this.#inFlight.shift()!;
    this.tally.add(await answer, origins);
  }
}

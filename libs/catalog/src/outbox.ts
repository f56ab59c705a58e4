// Public events survive a crash without a transaction. An event is first written inside the document whose change it
// reports, in the same write. From there it moves to one table, which outlasts the document and is sent to Kafka.
import { hash, randomUUID } from 'node:crypto';
import { type Fields, PublicEvent } from '@forage/api';
import { Collection, type Store } from '@forage/platform';
import { UNSENT_EVENTS } from './tables/work.ts';

/** How long an event that a crash has left in its document may stay there. */
export const OUTBOX_SWEEP_MS = 10_000;

type EventType =
  | `model.${'published' | 'held' | 'rolled_back' | 'withdrawn'}`
  | 'build.failed'
  | 'guide.changed'
  | 'photographer.erased'
  | 'site.deleted';

export type Happening = Fields<PublicEvent> & { type: EventType; siteId: string };

interface Carrier {
  outbox: PublicEvent[];
}

/** A table whose documents carry events. */
interface Carriers<Document> {
  patch(key: NoInfer<Document>, fieldsFor: (current: Carrier) => Carrier): Promise<unknown>;
  batches(): AsyncIterable<Document[]>;
}

export class Outbox {
  readonly #unsent: Collection<typeof UNSENT_EVENTS>;

  /** @param isRead Where nothing would send the events, none is kept. */
  constructor(
    store: Store,
    private readonly isRead: boolean,
  ) {
    this.#unsent = new Collection(store, UNSENT_EVENTS);
  }

  /** The field to write together with a change. Call `collect` afterwards. */
  carrying(document: Carrier | undefined, happening: Happening | undefined): Carrier {
    const outbox = document?.outbox ?? [];
    return { outbox: this.isRead && happening ? [...outbox, eventOf(happening, randomUUID())] : outbox };
  }

  /** For a step that is repeated until it is done. Every repeat gives the event the same id. */
  async add(happening: Happening): Promise<void> {
    const eventId = hash('sha256', JSON.stringify(happening)).slice(0, 32);
    if (this.isRead) await this.#keep([eventOf(happening, eventId)]);
  }

  /** Moves a document's events to the table. */
  async collect<Document extends Carrier>(
    table: Carriers<Document>,
    document: Document | undefined,
  ): Promise<void> {
    if (!document?.outbox.length) return;
    const moved = new Set(document.outbox.map(({ eventId }) => eventId));
    await this.#keep(document.outbox);
    await table.patch(document, ({ outbox }) => ({
      outbox: outbox.filter(({ eventId }) => !moved.has(eventId)),
    }));
  }

  /** Finds what a crash has left behind. */
  async sweep<Document extends Carrier>(table: Carriers<Document>): Promise<void> {
    if (!this.isRead) return;
    for await (const documents of table.batches())
      for (const document of documents) await this.collect(table, document);
  }

  /** Hands over some of the oldest events, and forgets them once that has succeeded. False when none was left. */
  async sendOldest(count: number, send: (events: PublicEvent[]) => Promise<void>): Promise<boolean> {
    const { items } = await this.#unsent.page({}, { pageSize: count, pageToken: '' });
    if (items.length === 0) return false;
    await send(items);
    await this.#unsent.delete(items);
    return true;
  }

  async oldest(): Promise<PublicEvent | undefined> {
    return (await this.#unsent.page({}, { pageSize: 1, pageToken: '' })).items[0];
  }

  #keep(events: PublicEvent[]): Promise<void> {
    return this.#unsent.insertMany(
      events.map((event) => UNSENT_EVENTS.complete({ ...event, timeMs: event.time!.getTime() })),
    );
  }
}

function eventOf(happening: Happening, eventId: string): PublicEvent {
  return PublicEvent.create({ ...happening, eventId, type: `forage.v1.${happening.type}`, time: new Date() });
}

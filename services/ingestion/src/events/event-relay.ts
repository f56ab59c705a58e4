import { PublicEvent } from '@forage/api';
import type { Outbox } from '@forage/catalog';
import {
  type DocumentOf,
  type EventBus,
  Lease,
  LEASES,
  type OutgoingMessage,
  type PlatformConfig,
  type Store,
} from '@forage/platform';
import { Gauge, type Registry } from 'prom-client';

const EVENTS_PER_SEND = 200;
const PAUSE_MS = { usual: 250, afterFailure: 3000 };

/** Sends the public events, oldest first. One replica does at a time, so that a site's events keep their order. */
export class EventRelay {
  readonly pauseMs = (): number => (this.#hasFailed ? PAUSE_MS.afterFailure : PAUSE_MS.usual);
  #hasFailed = false;
  readonly #lease: Lease<DocumentOf<typeof LEASES>, 'name'>;
  readonly #waitSeconds: Gauge;

  constructor(
    store: Store,
    private readonly outbox: Outbox,
    private readonly bus: EventBus,
    private readonly config: Pick<PlatformConfig, 'leaseSeconds' | 'kafkaPrefix'>,
    metrics: Registry,
  ) {
    this.#lease = new Lease(store, LEASES, { name: 'event relay' }, config.leaseSeconds);
    this.#waitSeconds = new Gauge({
      name: 'forage_oldest_unsent_event_seconds',
      help: 'The age of the oldest public event that Kafka does not have yet.',
      registers: [metrics],
    });
  }

  async run(): Promise<void> {
    this.#hasFailed = true;
    await this.#sendAll();
    this.#hasFailed = false;
  }

  async #sendAll(): Promise<void> {
    const topics = this.bus.publicTopics;
    if (!topics) return;
    const oldest = await this.outbox.oldest();
    this.#waitSeconds.set(oldest ? (Date.now() - oldest.time!.getTime()) / 1000 : 0);
    if (!oldest) return;
    const { toJson } = await import('@forage/api/json');
    const send = (events: PublicEvent[]): Promise<void> =>
      topics.announce(
        events.map((event) => this.#messageOf(event, JSON.stringify(toJson(PublicEvent, event)))),
      );
    while ((await this.#lease.acquire()) && (await this.outbox.sendOldest(EVENTS_PER_SEND, send)));
  }

  /** CloudEvents 1.0, in the binary mode of its Kafka binding. */
  #messageOf({ eventId, type, time, siteId }: PublicEvent, json: string): OutgoingMessage {
    return {
      key: siteId,
      payload: Buffer.from(json),
      headers: {
        ce_specversion: '1.0',
        ce_id: eventId,
        ce_source: `/${this.config.kafkaPrefix}`,
        ce_type: type,
        ce_subject: siteId,
        ce_time: time!.toISOString(),
        'content-type': 'application/json',
      },
    };
  }
}

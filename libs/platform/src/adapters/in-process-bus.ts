import { crc32 } from 'node:zlib';
import { EventBus, type Subscription, type Topic } from '../bus.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../repeat.ts';

const MAX_DELIVERIES = 4;
const REDELIVERY_DELAY_MS = 200;

interface Group {
  subscription: Subscription<unknown>;
  /** Each settles once its lane has handled every event published so far. A key keeps to one lane. */
  lanes: Promise<void>[];
}

/** The bus of the embedded host. */
export class InProcessBus extends EventBus {
  readonly #groups: Group[] = [];
  readonly #closing = new AbortController();

  constructor(private readonly logger: Logger) {
    super();
  }

  async publish<Event>(topic: Topic<Event>, event: Event): Promise<void> {
    for (const { subscription, lanes } of this.#groups) {
      if (subscription.topic.name !== topic.name) continue;
      const lane = crc32(topic.keyOf(event)) % lanes.length;
      lanes[lane] = lanes[lane].then(() => this.#deliver(subscription, event));
    }
  }

  async subscribe<Event>(subscription: Subscription<Event>): Promise<void> {
    const isServed = this.#groups.some(
      ({ subscription: { topic, group } }) =>
        group !== undefined && group === subscription.group && topic.name === subscription.topic.name,
    );
    const lanes = Array.from({ length: subscription.concurrency ?? 1 }, () => Promise.resolve());
    if (!isServed) this.#groups.push({ subscription, lanes });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#groups.flatMap(({ lanes }) => lanes));
  }

  async #deliver(subscription: Subscription<unknown>, event: unknown): Promise<void> {
    const { signal } = this.#closing;
    for (let delivery = 1; delivery <= MAX_DELIVERIES && !signal.aborted; delivery++) {
      try {
        return await subscription.handle(event);
      } catch (error) {
        this.logger.warn({ err: error, topic: subscription.topic.name, delivery }, 'event not handled');
        await pause(REDELIVERY_DELAY_MS * delivery, signal);
      }
    }
  }
}

import { EventBus, type Subscription, type Topic } from '../bus.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../repeat.ts';

const MAX_DELIVERIES = 4;
const REDELIVERY_DELAY_MS = 200;

interface Group {
  subscription: Subscription<unknown>;
  /** Settles once the group has handled every event published so far. */
  drained: Promise<void>;
}

/** The bus of the embedded host. Each group handles its events one at a time, in order. */
export class InProcessBus extends EventBus {
  readonly #groups: Group[] = [];
  readonly #closing = new AbortController();

  constructor(private readonly logger: Logger) {
    super();
  }

  async publish<Event>(topic: Topic<Event>, event: Event): Promise<void> {
    for (const group of this.#groups) {
      if (group.subscription.topic.name !== topic.name) continue;
      group.drained = group.drained.then(() => this.#deliver(group.subscription, event));
    }
  }

  async subscribe<Event>(subscription: Subscription<Event>): Promise<void> {
    const isServed = this.#groups.some(
      ({ subscription: { topic, group } }) =>
        group !== undefined && group === subscription.group && topic.name === subscription.topic.name,
    );
    if (!isServed) this.#groups.push({ subscription, drained: Promise.resolve() });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#groups.map(({ drained }) => drained));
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

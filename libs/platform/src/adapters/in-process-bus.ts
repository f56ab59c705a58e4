import { crc32 } from 'node:zlib';
import type { Subscription } from '../bus.ts';
import { DeliveringBus, type Envelope } from './delivering-bus.ts';

interface Group {
  subscription: Subscription<unknown>;
  /** Each settles once its lane has handled every event published so far. A key keeps to one lane. */
  lanes: Promise<unknown>[];
}

/** The bus of the embedded host. */
export class InProcessBus extends DeliveringBus {
  readonly #groups: Group[] = [];

  async subscribe<Event>(subscription: Subscription<Event>): Promise<void> {
    const isServed = this.#groups.some(
      ({ subscription: { topic, group } }) =>
        group !== undefined && group === subscription.group && topic.name === subscription.topic.name,
    );
    const lanes = Array.from({ length: subscription.concurrency ?? 1 }, () => Promise.resolve());
    if (!isServed) this.#groups.push({ subscription, lanes });
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.#groups.flatMap(({ lanes }) => lanes));
  }

  protected async send(envelope: Envelope): Promise<void> {
    for (const { subscription, lanes } of this.#groups) {
      if (subscription.topic.name !== envelope.topic) continue;
      const lane = crc32(envelope.key) % lanes.length;
      lanes[lane] = lanes[lane].then(() => this.deliver(subscription, envelope));
    }
  }
}

import { randomUUID } from 'node:crypto';
import { SiteEvent } from '@forage/api';
import { Collection, type EventBus, type Store, type Topic } from '@forage/platform';
import { SWEEPS } from './tables/work.ts';

/** The services that keep something about a site outside the artifacts of its builds. */
const SWEEPERS = ['vision', 'places'] as const;
type Sweeper = (typeof SWEEPERS)[number];

const SWEEP_EVENTS: Topic<SiteEvent> = { name: 'sweeps', type: SiteEvent, keyOf: ({ siteId }) => siteId };

/** A durable queue of requests that each service erase its share of a site, or of photos that the site has lost. */
export class Sweeps {
  readonly #requests: Collection<typeof SWEEPS>;

  constructor(
    store: Store,
    private readonly bus: EventBus,
  ) {
    this.#requests = new Collection(store, SWEEPS);
  }

  /** Call it after the site or its photos are deleted. */
  async request(siteId: string, sweepers: readonly Sweeper[] = SWEEPERS): Promise<void> {
    await this.#requests.insertMany(
      sweepers.map((sweeper) => ({ siteId, sweeper, requestId: randomUUID() })),
    );
    await this.bus.publish(SWEEP_EVENTS, { siteId });
  }

  /** Announces again what is unanswered, at one site or at all, since an event may be lost. True if anything is. */
  async remind(siteId?: string): Promise<boolean> {
    const requests = await this.#requests.list(siteId ? { siteId } : {});
    for (const pending of new Set(requests.map((request) => request.siteId)))
      await this.bus.publish(SWEEP_EVENTS, { siteId: pending });
    return requests.length > 0;
  }

  /** One run of `sweep` answers every request made before it began. It must be safe to repeat. */
  serve(sweeper: Sweeper, sweep: (siteId: string) => Promise<void>): Promise<void> {
    return this.bus.subscribe({
      topic: SWEEP_EVENTS,
      group: `sweeper-${sweeper}`,
      handle: async ({ siteId }) => {
        const requests = await this.#requests.list({ siteId, sweeper });
        if (requests.length === 0) return;
        await sweep(siteId);
        await this.#requests.delete(requests);
      },
    });
  }
}

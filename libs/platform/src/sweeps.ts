import { randomUUID } from 'node:crypto';
import { SiteEvent } from '@forage/api';
import type { EventBus, Topic } from './bus.ts';
import { sitePrefix } from './catalog.ts';
import { Collection } from './store/collection.ts';
import type { Store } from './store/store.ts';

/** The services that keep something about photos outside the artifacts of a build. */
const SWEEPERS = ['vision'] as const;
type SweeperName = (typeof SWEEPERS)[number];

const SWEEP_EVENTS: Topic<SiteEvent> = { name: 'sweeps', type: SiteEvent, keyOf: ({ siteId }) => siteId };

/** Stored requests that each service remove what it keeps about photos that a site has lost. */
export class Sweeps {
  readonly #requests: Collection<SiteEvent>;

  constructor(
    store: Store,
    private readonly bus: EventBus,
  ) {
    this.#requests = new Collection(store, 'sweeps', SiteEvent);
  }

  /** Call it after the photos are deleted. */
  async request(siteId: string): Promise<void> {
    for (const sweeper of SWEEPERS)
      await this.#requests.insert(`${siteId}/${sweeper}/${randomUUID()}`, { siteId });
    await this.bus.publish(SWEEP_EVENTS, { siteId });
  }

  /** Announces again what is unanswered, at one site or at all, since an event may be lost. True if anything is. */
  async remind(siteId?: string): Promise<boolean> {
    const requests = await this.#requests.list(siteId && sitePrefix(siteId));
    for (const pending of new Set(requests.map((request) => request.siteId)))
      await this.bus.publish(SWEEP_EVENTS, { siteId: pending });
    return requests.length > 0;
  }

  /** One run of `sweep` answers every request made before it began. It must be safe to repeat. */
  serve(sweeper: SweeperName, sweep: (siteId: string) => Promise<void>): Promise<void> {
    return this.bus.subscribe({
      topic: SWEEP_EVENTS,
      group: `sweeper-${sweeper}`,
      handle: async ({ siteId }) => {
        const requests = await this.#requests.page({ prefix: `${siteId}/${sweeper}/`, limit: 10_000 });
        if (requests.size === 0) return;
        await sweep(siteId);
        await this.#requests.delete([...requests.keys()]);
      },
    });
  }
}

import type { Guide } from '@forage/api';
import {
  type Catalog,
  derivedFiles,
  geographyKey,
  listDerivedFiles,
  type SiteRecord,
  versionKey,
} from '@forage/catalog';
import type { Logger } from '@forage/platform';
import { Histogram, type Registry } from 'prom-client';
import type { Workers } from '../workers.ts';

/** Sees to it that what planners look up is stored. Each piece of work runs once, however many wait for it. */
export class Preparations {
  readonly #running = new Map<string, Promise<void>>();
  #isCatchingUp = false;
  readonly #seconds: Histogram<'outcome'>;

  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly logger: Logger,
    metrics: Registry,
  ) {
    this.#seconds = new Histogram({
      name: 'forage_places_preparation_seconds',
      help: "How long it took to compute a version's sights and walking times, by whether that was done or failed.",
      labelNames: ['outcome'],
      buckets: [0.5, 2, 10, 30, 120, 600],
      registers: [metrics],
    });
    for (const outcome of ['done', 'failed']) this.#seconds.zero({ outcome });
  }

  /** @param version Zero for a site that has none yet. */
  async prepare(site: SiteRecord, version: number, guide: Guide): Promise<void> {
    const build = { siteId: site.siteId, version };
    const network = derivedFiles(build, guide).routes?.network;
    const needed = version > 0 ? listDerivedFiles(build, guide) : network ? [network] : [];
    if ((await Promise.all(needed.map((file) => this.catalog.placeFiles.has(file)))).every(Boolean)) return;

    const key = `${versionKey(site, version)}/${geographyKey(guide)}`;
    if (!this.#running.has(key))
      this.#running.set(
        key,
        this.#compute(site, version, guide).finally(() => this.#running.delete(key)),
      );
    await this.#running.get(key);
  }

  /** A build's probe walk has its version prepared. This catches up after an upgrade or a rollback. */
  catchUp(): void {
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    // Not awaited, or a large map would hold up a shutdown.
    this.#prepareServing()
      .catch((error: unknown) => this.logger.warn({ err: error }, 'sights not prepared'))
      .finally(() => (this.#isCatchingUp = false));
  }

  async #prepareServing(): Promise<void> {
    for (const site of await this.catalog.sites.list()) {
      const { siteId, servingVersion } = site;
      if (!servingVersion) continue;
      await this.prepare(site, servingVersion, await this.catalog.guides.get(siteId)).catch(
        (error: unknown) => this.logger.warn({ site: siteId, err: error }, 'sights not prepared'),
      );
    }
  }

  async #compute(site: SiteRecord, version: number, guide: Guide): Promise<void> {
    const observe = this.#seconds.startTimer();
    try {
      await this.workers.preparation('prepare', site, version, guide);
      observe({ outcome: 'done' });
    } catch (error) {
      observe({ outcome: 'failed' });
      throw error;
    }
  }
}

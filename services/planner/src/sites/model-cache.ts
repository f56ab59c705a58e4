import { type Guide, type Site } from '@forage/api';
import { buildKey, type Catalog, requireFinished, requireRetained } from '@forage/platform';
import { LRUCache } from 'lru-cache';
import { Gauge, type Registry } from 'prom-client';
import type { GuideStore } from '../guides/guide-store.ts';
import type { PlannerSettings } from '../settings.ts';
import { type SiteModel, siteModelOf } from './site-model.ts';

/** The records of a site that change without a build. */
export interface SiteRecords {
  site: Site;
  guide: Guide;
}

/** The model versions in memory. Each is loaded once, however many requests wait for it. */
export class ModelCache {
  readonly #models: LRUCache<string, SiteModel>;
  readonly #loading = new Map<string, Promise<SiteModel>>();

  constructor(
    private readonly catalog: Catalog,
    private readonly guides: GuideStore,
    { plannerMemoryMb }: Pick<PlannerSettings, 'plannerMemoryMb'>,
    metrics: Registry,
  ) {
    const maxSize = Math.ceil(plannerMemoryMb * 2 ** 20);
    // A model that is larger than the whole allowance is held alone, rather than loaded for every request.
    const models = new LRUCache<string, SiteModel>({
      maxSize,
      sizeCalculation: ({ sizeBytes }) => Math.min(sizeBytes, maxSize),
    });
    this.#models = models;
    new Gauge({
      name: 'forage_planner_model_bytes',
      help: 'The estimated size of the models in memory.',
      registers: [metrics],
      collect() {
        this.set(models.calculatedSize);
      },
    });
  }

  has(records: SiteRecords, version: number): boolean {
    return this.#models.has(keyOf(records, version));
  }

  async get(records: SiteRecords, version: number): Promise<SiteModel> {
    requireRetained(records.site, version);
    const key = keyOf(records, version);
    const known = this.#models.get(key) ?? this.#loading.get(key);
    if (known) return known;
    const loading = this.#load(records, version);
    this.#loading.set(key, loading);
    try {
      this.#models.set(key, await loading);
      return await loading;
    } finally {
      this.#loading.delete(key);
    }
  }

  async #load({ site, guide }: SiteRecords, version: number): Promise<SiteModel> {
    const build = { siteId: site.siteId, version };
    if (version !== site.servingVersion) await requireFinished(this.catalog, build);
    const { artifacts } = this.catalog;
    return siteModelOf({
      version,
      spotModel: await artifacts.load(build, 'spots'),
      gainModel: await artifacts.load(build, 'gain'),
      characterModel: await artifacts.load(build, 'character'),
      guide,
      ways: await this.guides.loadWays(guide),
    });
  }
}

/** A site that is deleted and created again counts its versions from 1 again. */
function keyOf({ site: { siteId, createTime }, guide }: SiteRecords, version: number): string {
  return `${buildKey({ siteId, version })}/${createTime?.getTime()}/${guide.revision}`;
}

import { type Guide } from '@forage/api';
import { type Catalog, requireFinished, requireRetained, type SiteRecord, versionKey } from '@forage/catalog';
import { SizedCache } from '@forage/platform';
import { Gauge, type Registry } from 'prom-client';
import type { GuideStore } from '../guides/guide-store.ts';
import type { PlannerSettings } from '../settings.ts';
import { type SiteModel, siteModelOf } from './site-model.ts';

/** The records of a site that change without a build. */
export interface SiteRecords {
  site: SiteRecord;
  guide: Guide;
}

/** The model versions in memory. A changed guide makes another. */
export class ModelCache {
  readonly #models: SizedCache<SiteModel>;

  constructor(
    private readonly catalog: Catalog,
    private readonly guides: GuideStore,
    { plannerMemoryMb }: Pick<PlannerSettings, 'plannerMemoryMb'>,
    metrics: Registry,
  ) {
    const models = new SizedCache<SiteModel>(plannerMemoryMb);
    this.#models = models;
    new Gauge({
      name: 'forage_planner_model_bytes',
      help: 'The estimated size of the models in memory.',
      registers: [metrics],
      collect() {
        this.set(models.sizeBytes);
      },
    });
  }

  has(records: SiteRecords, version: number): boolean {
    return this.#models.has(keyOf(records, version));
  }

  async get(records: SiteRecords, version: number): Promise<SiteModel> {
    requireRetained(records.site, version);
    return this.#models.get(keyOf(records, version), () => this.#load(records, version));
  }

  async #load({ site, guide }: SiteRecords, version: number): Promise<SiteModel> {
    const build = { siteId: site.siteId, version };
    await requireFinished(this.catalog, site, version);
    const { artifacts } = this.catalog;
    return siteModelOf({
      version,
      spotModel: await artifacts.load(build, 'spots', ['spots', 'microPois', 'hourlyShares']),
      gainModel: await artifacts.load(build, 'gain'),
      characterModel: await artifacts.load(build, 'character'),
      guide,
      ways: await this.guides.loadWays(guide),
    });
  }
}

function keyOf({ site, guide }: SiteRecords, version: number): string {
  return `${versionKey(site, version)}/${guide.revision}/${guide.updateTime?.getTime()}`;
}

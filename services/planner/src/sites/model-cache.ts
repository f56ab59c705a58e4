import { type Guide } from '@forage/api';
import {
  type Catalog,
  geographyKey,
  requireFinished,
  requireRetained,
  type SiteRecord,
  versionKey,
} from '@forage/catalog';
import { SizedCache } from '@forage/platform';
import type { Peers } from '@forage/platform/host';
import { Gauge, type Registry } from 'prom-client';
import { pauseForCalls } from '../pause.ts';
import type { PlannerSettings } from '../settings.ts';
import { withGuide } from './guided-model.ts';
import { loadPlaces } from './place-loader.ts';
import { type ModelSpot, type SiteModel, siteModelOf, spotsOf } from './site-model.ts';

const SPOTS_PER_TURN = 500;

/** The records of a site that change without a build. */
export interface SiteRecords {
  site: SiteRecord;
  guide: Guide;
}

interface Entry {
  model: SiteModel;
  /** Of the guide that the model follows. */
  revision: string;
  sizeBytes: number;
}

/** The model versions in memory. A changed map makes another; a changed name or hours only a shallow copy. */
export class ModelCache {
  readonly #models: SizedCache<Entry>;

  constructor(
    private readonly catalog: Catalog,
    private readonly peers: Pick<Peers, 'to'>,
    { plannerMemoryMb }: Pick<PlannerSettings, 'plannerMemoryMb'>,
    metrics: Registry,
  ) {
    const models = new SizedCache<Entry>(plannerMemoryMb);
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
    const entry = await this.#models.get(keyOf(records, version), () => this.#load(records, version));
    const revision = revisionOf(records.guide);
    if (entry.revision !== revision)
      Object.assign(entry, { model: withGuide(entry.model, records.guide), revision });
    return entry.model;
  }

  async #load({ site, guide }: SiteRecords, version: number): Promise<Entry> {
    const build = { siteId: site.siteId, version };
    await requireFinished(this.catalog, site, version);
    const { artifacts, siteViews } = this.catalog;
    await siteViews.factsOf(site, version);
    const sources = {
      site,
      version,
      spotModel: await thenYield(artifacts.load(build, 'spots', ['spots', 'microPois', 'hourlyShares'])),
      gainModel: await thenYield(artifacts.load(build, 'gain')),
      characterModel: await thenYield(artifacts.load(build, 'character')),
      topicModel: await thenYield(artifacts.load(build, 'topics')),
      ...(await thenYield(loadPlaces(this.catalog, this.peers, build, guide))),
      guide,
    };
    const spots: ModelSpot[] = [];
    for (const spot of spotsOf(sources)) if (spots.push(spot) % SPOTS_PER_TURN === 0) await pauseForCalls();
    const model = siteModelOf(sources, spots);
    return { model, revision: revisionOf(guide), sizeBytes: model.sizeBytes };
  }
}

/** The embedded store answers at once, so other calls would wait for a whole model to be decoded. */
async function thenYield<Result>(work: Promise<Result>): Promise<Result> {
  const result = await work;
  await pauseForCalls();
  return result;
}

/** Hours are read on the site's clocks. */
function keyOf({ site, guide }: SiteRecords, version: number): string {
  return `${versionKey(site, version)}/${geographyKey(guide)}/${site.timeZone}`;
}

function revisionOf({ revision, updateTime }: Guide): string {
  return `${revision}/${updateTime?.getTime()}`;
}

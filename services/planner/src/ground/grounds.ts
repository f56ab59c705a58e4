import { type GetGroundRequest, type Ground, type Guide, PhotoDensity, type Way } from '@forage/api';
import { type BuildId, type Catalog, ModelVersions } from '@forage/catalog';
import { disclosedDensity } from '@forage/content';
import polyline from '@mapbox/polyline';
import { LRUCache } from 'lru-cache';
import type { GuideStore } from '../guides/guide-store.ts';

/** For each of the two caches. A city takes under one. */
const MEMORY_MB = 16;
const BYTES_PER_CELL = 24;
const POLYLINE_DECIMALS = 6;

type Polylines = Pick<Ground, 'pathPolylines' | 'stepsPolylines'>;

/** Kept apart from the planner's models, so that a site that is never drawn costs nothing. */
export class Grounds {
  readonly #densities: ModelVersions<{ density: PhotoDensity; sizeBytes: number }>;
  /** By upload. */
  readonly #polylines = new LRUCache<string, Polylines, Guide>({
    maxSize: MEMORY_MB * 2 ** 20,
    sizeCalculation: (polylines) => JSON.stringify(polylines).length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: guide }) =>
      polylinesOf((await this.guides.loadWays(guide))?.ways ?? []),
  });

  constructor(
    catalog: Catalog,
    private readonly guides: GuideStore,
  ) {
    const load = async (build: BuildId): Promise<{ density: PhotoDensity; sizeBytes: number }> => {
      const { density = PhotoDensity.create() } = await catalog.artifacts.load(build, 'spots', ['density']);
      const cellCount = density.grids.reduce((sum, { rows }) => sum + rows.length, 0);
      return { density: disclosedDensity(density), sizeBytes: BYTES_PER_CELL * (1 + cellCount) };
    };
    this.#densities = new ModelVersions(catalog, load, MEMORY_MB);
  }

  async get(request: GetGroundRequest): Promise<Ground> {
    const { site, version, model } = await this.#densities.open(request);
    const guide = await this.guides.get(site.siteId);
    const polylines = await this.#polylines.forceFetch(guide.ways?.uploadId ?? '', { context: guide });
    return { modelVersion: version, density: model.density, ...polylines };
  }
}

function polylinesOf(ways: Way[]): Polylines {
  const encode = ({ points }: Way): string =>
    polyline.encode(
      points.map(({ latitude, longitude }) => [latitude, longitude]),
      POLYLINE_DECIMALS,
    );
  return {
    pathPolylines: ways.filter(({ steps, tunnel }) => !steps && !tunnel).map(encode),
    stepsPolylines: ways.filter(({ steps }) => steps).map(encode),
  };
}

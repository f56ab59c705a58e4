import { type GetGroundRequest, Ground, PhotoDensity, type Viewer } from '@forage/api';
import { type BuildId, type Catalog, ModelVersions } from '@forage/catalog';
import { disclosedDensity } from '@forage/content';
import type { Workers } from '../workers.ts';

/** A city takes under one. */
const MEMORY_MB = 16;
const BYTES_PER_CELL = 24;

export class Grounds {
  readonly #densities: ModelVersions<{ density: PhotoDensity; sizeBytes: number }>;

  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
  ) {
    const load = async (build: BuildId): Promise<{ density: PhotoDensity; sizeBytes: number }> => {
      const { density = PhotoDensity.create() } = await catalog.artifacts.load(build, 'spots', ['density']);
      const cellCount = density.grids.reduce((sum, { rows }) => sum + rows.length, 0);
      return { density: disclosedDensity(density), sizeBytes: BYTES_PER_CELL * (1 + cellCount) };
    };
    this.#densities = new ModelVersions(catalog, load, MEMORY_MB);
  }

  async get(request: GetGroundRequest, viewer: Viewer): Promise<Ground> {
    const { site, version, model } = await this.#densities.open(request, viewer);
    const guide = await this.catalog.guides.get(site.siteId);
    const polylines = guide.ways && !request.omitWays ? await this.workers.drawing('polylines', guide) : {};
    return { ...Ground.create(), modelVersion: version, density: model.density, ...polylines };
  }
}

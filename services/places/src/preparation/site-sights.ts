import { type Guide, SightModel, type Viewer } from '@forage/api';
import {
  type BuildId,
  type Catalog,
  derivedFiles,
  guideChanged,
  ModelVersions,
  type OpenVersion,
  type VersionRequest,
  versionKey,
} from '@forage/catalog';
import type { Placed } from '@forage/guide';
import { SizedCache } from '@forage/platform';
import type { Preparations } from './preparations.ts';

/** For each of the two caches. A city takes about one. */
const MEMORY_MB = 32;
const BYTES = { spot: 250, perStoredByte: 10 };

export interface VersionSpots {
  spots: Placed[];
  sizeBytes: number;
}

/** The spots and the sights of model versions, for listing and editing them. */
export class SiteSights {
  readonly versions: ModelVersions<VersionSpots>;
  readonly #sights = new SizedCache<{ model: SightModel; sizeBytes: number }>(MEMORY_MB);

  constructor(
    private readonly catalog: Catalog,
    private readonly preparations: Preparations,
  ) {
    const load = async (build: BuildId): Promise<VersionSpots> => {
      const { spots } = await catalog.artifacts.load(build, 'spots', ['spots']);
      return {
        spots: spots.map(({ spotId, location }) => ({ spotId, location: location! })),
        sizeBytes: BYTES.spot * (1 + spots.length),
      };
    };
    this.versions = new ModelVersions(catalog, load, MEMORY_MB);
  }

  /** Waits for sights that are still being found. The guide's names, hours and hiding are not applied to them. */
  async open(request: VersionRequest, viewer: Viewer): Promise<OpenVersion<SightModel> & { guide: Guide }> {
    const { site, version } = await this.versions.open(request, viewer);
    const guide = await this.catalog.guides.get(site.siteId);
    const file = derivedFiles({ siteId: site.siteId, version }, guide).sights;
    const { model } = await this.#sights.get(`${versionKey(site, version)}/${file.name}`, async () => {
      // From the site as it is stored, whoever asks.
      await this.preparations.prepare(await this.catalog.requireSite(site.siteId), version, guide);
      const bytes = await this.catalog.placeFiles.load(file);
      if (!bytes) throw guideChanged(site.siteId);
      return { model: SightModel.decode(bytes), sizeBytes: BYTES.perStoredByte * (1 + bytes.length) };
    });
    return { site, version, guide, model };
  }
}

import type { Period, Viewer } from '@forage/api';
import {
  type BuildId,
  type Catalog,
  ModelVersions,
  type OpenVersion,
  recordedSource,
  versionKey,
} from '@forage/catalog';
import { SizedCache } from '@forage/platform';
import { type SiteCharacter, siteCharacterOf } from './answers/site-character.ts';
import { type Selection, selectPhotos } from './selection/selection.ts';
import { loadVersionPhotos, type VersionPhotos } from './selection/version-photos.ts';
import type { InsightsSettings } from './settings.ts';

/** About half a million tagged photos. A larger site is held alone. */
const PHOTO_MEMORY_MB = 64;

/** The model versions that this service holds. Their photos are loaded only for an answer that counts them again. */
export class Versions {
  readonly characters: ModelVersions<SiteCharacter>;
  readonly #photos = new SizedCache<VersionPhotos>(PHOTO_MEMORY_MB);

  constructor(
    private readonly catalog: Catalog,
    { insightsMemoryMb }: InsightsSettings,
  ) {
    const load = async (build: BuildId): Promise<SiteCharacter> =>
      siteCharacterOf(
        await catalog.artifacts.load(build, 'character'),
        (await catalog.artifacts.manifestsOf(build)).get('words')?.parameters,
      );
    this.characters = new ModelVersions(catalog, load, insightsMemoryMb);
  }

  /** For each photographer, whether they have been erased since the build. */
  erasedOf({ site: { siteId }, model }: OpenVersion<SiteCharacter>): boolean[] {
    return model.userIds.map((userId, person) =>
      this.catalog.tombstones.hides({ siteId, source: recordedSource(model.userSources[person]), userId }),
    );
  }

  async select(
    opened: OpenVersion<SiteCharacter>,
    period: Period | undefined,
    viewer: Viewer,
  ): Promise<Selection> {
    const { site, version, model } = opened;
    const photos = await this.#photos.get(versionKey(site, version), () =>
      loadVersionPhotos(this.catalog.artifacts, { siteId: site.siteId, version }, model.concepts),
    );
    return selectPhotos(photos, this.erasedOf(opened), period, viewer);
  }
}

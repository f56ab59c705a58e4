import { Guide, MapSummary } from '@forage/api';
import { type Store, View } from '@forage/platform';
import { GUIDES } from '../tables/places.ts';

export const OPENSTREETMAP_CREDIT = '© OpenStreetMap contributors';

/** Reads guides. A site for which nothing was set has an empty one. */
export class GuideView {
  readonly #guides: View<typeof GUIDES>;

  constructor(store: Store) {
    this.#guides = new View(store, GUIDES);
  }

  async get(siteId: string): Promise<Guide> {
    return completeGuide(siteId, await this.#guides.get({ siteId }));
  }

  /** Those that hold anything, by site id. */
  async all(): Promise<Map<string, Guide>> {
    return new Map(
      (await this.#guides.list()).map((guide) => [guide.siteId, completeGuide(guide.siteId, guide)]),
    );
  }
}

/** Release 0.1.0 stored ways without a map. They are the site's map. */
export function completeGuide(siteId: string, stored = Guide.create({ siteId })): Guide {
  const { map, ways } = stored;
  if (map || !ways) return stored;
  const summary = { mapId: ways.uploadId, featureCount: ways.wayCount, attribution: OPENSTREETMAP_CREDIT };
  return { ...stored, map: MapSummary.create(summary) };
}

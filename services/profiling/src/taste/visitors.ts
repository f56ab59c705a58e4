import { type ImageWords, type MatchTasteRequest, VisionServiceDefinition } from '@forage/api';
import { type Catalog, type OpenVersion, photoKey } from '@forage/platform';
import type { Peers } from '@forage/platform/host';
import type { ProfilingSettings } from '../settings.ts';
import type { SiteTopics } from '../site-topics.ts';
import { PhotoIndex } from './photo-index.ts';
import type { Sighting, Visitor } from './taste.ts';

/** Gathers what is known of a visitor: tags from the store, and what their images show from vision. */
export class Visitors {
  readonly #index: PhotoIndex;

  constructor(
    private readonly catalog: Catalog,
    private readonly peers: Peers,
    { profilingIndexMemoryMb }: ProfilingSettings,
  ) {
    this.#index = new PhotoIndex(catalog, profilingIndexMemoryMb);
  }

  async gather(
    request: MatchTasteRequest,
    opened: OpenVersion<SiteTopics>,
    deadlineMs: number,
  ): Promise<Visitor> {
    const { userId, interests, images } = request;
    if (opened.model.topics.length === 0) return { photos: [], images: [], interests };
    const isKnown = userId !== '' && !this.catalog.tombstones.has(userId);
    const sent = images.length > 0 ? await this.#see({ images }, opened, deadlineMs) : [];
    return {
      photos: isKnown ? await this.#photosOf(request, opened, deadlineMs) : [],
      images: sent.map(sightingOf),
      interests,
    };
  }

  async #photosOf(
    { userId, excludedPhotoIds }: MatchTasteRequest,
    opened: OpenVersion<SiteTopics>,
    deadlineMs: number,
  ): Promise<Sighting[]> {
    const excluded = new Set(excludedPhotoIds);
    const sightings = new Map<string, Sighting>();
    const keys: string[] = [];
    const stored = await this.#index.photosOf(userId, opened.site, excluded, deadlineMs);
    for (const [photoId, { siteId, photo }] of stored) {
      sightings.set(photoId, {
        siteId,
        words: [],
        labels: [...photo.tags, ...photo.machineTags.map(({ label }) => label)],
      });
      keys.push(photoKey(siteId, photoId));
    }
    // A photographer without images needs no vision service.
    if ((await this.catalog.photoImages.getMany(keys)).size === 0) return [...sightings.values()];
    for (const image of await this.#see({ userId }, opened, deadlineMs)) {
      if (excluded.has(image.photoId)) continue;
      const seen = sightingOf(image);
      sightings.set(image.photoId, {
        ...seen,
        labels: [...seen.labels, ...(sightings.get(image.photoId)?.labels ?? [])],
      });
    }
    return [...sightings.values()];
  }

  async #see(
    whose: { userId: string } | { images: Buffer[] },
    { site, version }: OpenVersion<SiteTopics>,
    deadlineMs: number,
  ): Promise<ImageWords[]> {
    const vision = this.peers.to(VisionServiceDefinition);
    const found = await vision.findWords(
      { siteId: site.siteId, version, ...whose },
      { timeoutMs: deadlineMs - Date.now() },
    );
    return found.images;
  }
}

function sightingOf({ siteId, words, concepts }: ImageWords): Sighting {
  return { siteId, words, labels: concepts.map(({ label }) => label) };
}

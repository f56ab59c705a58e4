import { type ImageWords, type MatchTasteRequest, VisionServiceDefinition, withinReach } from '@forage/api';
import { type Catalog, type OpenVersion } from '@forage/catalog';
import type { Call, Peers } from '@forage/platform/host';
import type { SiteTopics } from '../site-topics.ts';
import type { InterestReader } from './interest-reader.ts';
import { storedPhotosOf } from './stored-photos.ts';
import type { Sighting, Visitor } from './taste.ts';

/** Gathers what is known of a visitor: tags from the store, and what their images show from vision. */
export class Visitors {
  constructor(
    private readonly catalog: Catalog,
    private readonly peers: Peers,
    private readonly interests: InterestReader,
  ) {}

  async gather(request: MatchTasteRequest, opened: OpenVersion<SiteTopics>, call: Call): Promise<Visitor> {
    const { userId, images } = request;
    const interests = await this.interests.read(request.interests, opened, call);
    if (opened.model.topics.length === 0) return { photos: [], images: [], ...interests };
    const sent = images.length > 0 ? await this.#see({ images }, opened, call) : [];
    return {
      photos: userId ? await this.#photosOf(request, opened, call) : [],
      images: sent.map(sightingOf),
      ...interests,
    };
  }

  async #photosOf(
    request: MatchTasteRequest,
    opened: OpenVersion<SiteTopics>,
    call: Call,
  ): Promise<Sighting[]> {
    const excluded = new Set(request.excludedPhotoIds);
    const stored = await storedPhotosOf(this.catalog, request, opened.site, call);
    const sightings = new Map<string, Sighting>(
      stored.map(({ siteId, photoId, tags, machineTags }) => [
        photoId,
        { siteId, words: [], labels: [...tags, ...machineTags.map(({ label }) => label)] },
      ]),
    );
    // A photographer without images needs no vision service.
    if (!(await this.catalog.photoImages.getMany(stored)).some(Boolean)) return [...sightings.values()];
    const { userId, source } = stored[0];
    for (const image of withinReach(await this.#see({ userId, source }, opened, call), call)) {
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
    whose: { userId: string; source: string } | { images: Buffer[] },
    { site, version }: OpenVersion<SiteTopics>,
    call: Call,
  ): Promise<ImageWords[]> {
    const vision = this.peers.to(VisionServiceDefinition);
    const found = await vision.findWords(
      { siteId: site.siteId, version, ...whose },
      { timeoutMs: call.deadlineMs - Date.now() },
    );
    return found.images;
  }
}

function sightingOf({ siteId, words, concepts }: ImageWords): Sighting {
  return { siteId, words, labels: concepts.map(({ label }) => label) };
}

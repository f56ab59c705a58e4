import type {
  ListSpotTopicsRequest,
  ListSpotTopicsResponse,
  ListTopicsRequest,
  ListTopicsResponse,
  MatchTasteRequest,
  TasteMatch,
  Viewer,
} from '@forage/api';
import { type Catalog, ModelVersions, pageOfVersion } from '@forage/catalog';
import { disclosedPhotos, hiddenSpotIds, SHOWN_PHOTO_COUNTS, withCredits } from '@forage/content';
import type { Call } from '@forage/platform/host';
import type { ProfilingSettings } from './settings.ts';
import { leadingConcepts, type SiteTopics, siteTopicsOf } from './site-topics.ts';
import { checkTasteRequest } from './taste/check-request.ts';
import { matchTaste } from './taste/taste.ts';
import type { Visitors } from './taste/visitors.ts';

const SHOWN_CONCEPTS = 8;

/** Answers from the `topics` artifacts. */
export class Profiles {
  readonly #models: ModelVersions<SiteTopics>;

  constructor(
    private readonly catalog: Catalog,
    private readonly visitors: Visitors,
    { profilingMemoryMb }: ProfilingSettings,
  ) {
    this.#models = new ModelVersions(
      catalog,
      async (build) => siteTopicsOf(await catalog.artifacts.load(build, 'topics')),
      profilingMemoryMb,
    );
  }

  async topics(request: ListTopicsRequest, viewer: Viewer): Promise<ListTopicsResponse> {
    const { site, version, model } = await this.#models.open(request, viewer);
    const hidden = await hiddenSpotIds(this.catalog, { siteId: site.siteId, version }, viewer);
    const { items, nextPageToken } = pageOfVersion([...model.topics.keys()], version, request);
    const photos = await withCredits(
      this.catalog,
      items.map((index) => model.topics[index].photos.filter(({ spotId }) => !hidden.has(spotId))),
    );
    const topics = items.map((index, position) => ({
      topic: index + 1,
      share: model.topics[index].share,
      concepts: leadingConcepts(model, model.conceptProbabilities[index], SHOWN_CONCEPTS),
      photos: disclosedPhotos(photos[position], viewer).slice(0, SHOWN_PHOTO_COUNTS.topic),
      spotCount: model.spots.filter((spot) => spot.topics[0]?.topic === index + 1).length,
    }));
    return { topics, nextPageToken, modelVersion: version, evidence: model.evidence };
  }

  async spotTopics(request: ListSpotTopicsRequest, viewer: Viewer): Promise<ListSpotTopicsResponse> {
    const { site, version, model } = await this.#models.open(request, viewer);
    const hidden = await hiddenSpotIds(this.catalog, { siteId: site.siteId, version }, viewer);
    const spots = model.spots.filter(({ spotId }) => !hidden.has(spotId));
    const { items, nextPageToken } = pageOfVersion(spots, version, request);
    return { spots: items, nextPageToken, modelVersion: version };
  }

  async taste(request: MatchTasteRequest, call: Call): Promise<TasteMatch> {
    checkTasteRequest(request);
    const opened = await this.#models.open(request, call);
    const visitor = await this.visitors.gather(request, opened, call);
    const { site, version, model } = opened;
    const match = matchTaste(model, visitor, request.month);
    const hidden = await hiddenSpotIds(this.catalog, { siteId: site.siteId, version }, call);
    const suitedSpots = match.suitedSpots.filter(({ spot }) => !hidden.has(model.spots[spot].spotId));
    return { ...match, suitedSpots, modelVersion: version };
  }
}

import {
  Audience,
  type Character,
  type FeaturedPhoto,
  type GetCharacterRequest,
  InsightMethod,
  invalidArgument,
  type ListHighlightsRequest,
  type ListHighlightsResponse,
  seesEverything,
  unlessOutage,
  type Viewer,
} from '@forage/api';
import {
  type Catalog,
  type OpenVersion,
  pageOfVersion,
  recordedSource,
  type SiteRecord,
  versionKey,
  type VersionRequest,
} from '@forage/catalog';
import { disclosedPhotos, hiddenSpotIds, isAtSpot, withCredits } from '@forage/content';
import { LRUCache } from 'lru-cache';
import { rankConcepts } from './answers/characteristics.ts';
import { type Elsewhere, elsewhereOf, sitesApartFrom } from './answers/elsewhere.ts';
import { audienceGaps, conceptGaps, favoriteGaps, withheldGaps } from './answers/gaps.ts';
import { highlightsAnywhere, highlightsByAnyone, highlightsHere } from './answers/highlights.ts';
import { portraitOf, type SiteCharacter } from './answers/site-character.ts';
import { AUDIENCES, countOf } from './model/audiences.ts';
import { PAPER_LIST_LENGTH } from './model/portraits.ts';
import { characterWithin } from './selection/concepts.ts';
import { MIN_GROUP, roundingGaps } from './selection/disclosure.ts';
import { checkPeriod, isAllTime } from './selection/period.ts';
import type { Versions } from './versions.ts';

const CACHED_COMPARISONS = 256;

/** Answers from the `character` artifacts of one site and of the serving versions of all others. */
export class Insights {
  /** By the versions that went into each. */
  readonly #comparisons = new LRUCache<string, Elsewhere>({ max: CACHED_COMPARISONS });

  constructor(
    private readonly catalog: Catalog,
    private readonly versions: Versions,
  ) {}

  async character(request: GetCharacterRequest, viewer: Viewer): Promise<Character> {
    const method = methodOf(request);
    const { period } = request;
    checkPeriod(period, viewer, method);
    const opened = await this.#open(request, viewer);
    const { site, version, elsewhere, sites } = opened;
    const selection = isAllTime(period) ? undefined : await this.versions.select(opened, period, viewer);
    const model = selection ? characterWithin(opened.model, selection, method) : opened.model;
    const { audiences: everyone, tooBrief } = portraitOf(model, method);
    const erased = selection ? [] : this.versions.erasedOf(opened);
    const audiences = everyone.filter((_, person) => !erased[person]);
    const [unknownCount, localCount, touristCount] = AUDIENCES.map((each) => countOf(audiences, each));
    const paging = { ...request, pageSize: request.pageSize || PAPER_LIST_LENGTH };
    const leastCount = selection?.isRounded ? MIN_GROUP : 0;
    const lists = AUDIENCES.map((each) => {
      const ranked = each && tooBrief ? [] : rankConcepts(model, elsewhere, method, each);
      return pageOfVersion(
        ranked.filter(({ photographerCount }) => photographerCount >= leastCount),
        version,
        paging,
      );
    });
    const [concepts, localConcepts, touristConcepts] = lists.map(({ items }) => items);
    const mayNameEnclosing =
      (seesEverything(viewer) && !viewer.sitePatterns) ||
      sites.some(({ siteId }) => siteId === model.enclosingSiteId);
    return {
      siteId: site.siteId,
      modelVersion: version,
      method,
      localCount,
      touristCount,
      unknownCount,
      localShare:
        localCount + touristCount > 0 && !tooBrief ? localCount / (localCount + touristCount) : undefined,
      enclosingSiteId: method !== InsightMethod.PAPER && mayNameEnclosing ? model.enclosingSiteId : '',
      evidence: model.evidence,
      localConcepts,
      touristConcepts,
      concepts,
      otherSiteCount: elsewhere.siteCount,
      conditionalEntropyBits: elsewhere.conditionalEntropyBits,
      gaps: [...audienceGaps({ audiences, tooBrief }), ...conceptGaps(model), ...roundingGaps(selection)],
      nextPageToken: lists.find(({ nextPageToken }) => nextPageToken)?.nextPageToken ?? '',
    };
  }

  async highlights(request: ListHighlightsRequest, viewer: Viewer): Promise<ListHighlightsResponse> {
    const { audience, anywhere } = request;
    if (!(audience in Audience) || (audience && anywhere)) {
      throw invalidArgument(
        'audience',
        'INVALID_AUDIENCE',
        'Choose one of locals, tourists, everyone and anywhere.',
      );
    }
    const asked = methodOf(request);
    const seesAll = seesEverything(viewer);
    // An audience's own photos would tell by their credits who lives here.
    const isByAnyone = !seesAll && audience !== Audience.UNSPECIFIED;
    const { version, model, elsewhere, otherSites } = await this.#open(request, viewer);
    const others = anywhere ? await this.#modelsOf(otherSites) : [];
    const hidden = await hiddenSpotIds(this.catalog, { siteId: request.siteId, version }, viewer);
    const rankedBy = (method: InsightMethod): FeaturedPhoto[] => {
      if (anywhere) return highlightsAnywhere(model, elsewhere, others, method);
      return isByAnyone
        ? highlightsByAnyone(model, method, audience)
        : highlightsHere(model, elsewhere, method, audience);
    };
    const photosBy = (method: InsightMethod): FeaturedPhoto[] =>
      rankedBy(method).filter((photo) => seesAll || (isAtSpot(photo) && !hidden.has(photo.spotId)));
    const found = photosBy(asked);
    const ranked = found.length > 0 ? found : photosBy(InsightMethod.CONTRAST);
    const method = ranked.length > found.length ? InsightMethod.CONTRAST : asked;

    // Left out before paging, so that the next best take their places.
    const excluded = new Set((await this.catalog.guides.get(request.siteId)).excludedPhotoIds);
    const page = pageOfVersion(
      ranked.filter(
        (photo) =>
          !(photo.siteId === request.siteId && excluded.has(photo.photoId)) &&
          !this.catalog.tombstones.hides({ ...photo, source: recordedSource(photo.source) }),
      ),
      version,
      { ...request, pageSize: request.pageSize || PAPER_LIST_LENGTH },
    );
    const [photos] = await withCredits(this.catalog, [page.items]);
    const gaps = [
      ...(audience ? audienceGaps(portraitOf(model, method)) : []),
      ...(audience || anywhere ? conceptGaps(model) : []),
      ...favoriteGaps(model, method !== asked),
      ...withheldGaps(isByAnyone),
    ];
    return {
      photos: disclosedPhotos(photos, viewer),
      nextPageToken: page.nextPageToken,
      modelVersion: version,
      method,
      gaps,
    };
  }

  async #open(
    request: VersionRequest,
    viewer: Viewer,
  ): Promise<
    OpenVersion<SiteCharacter> & { elsewhere: Elsewhere; sites: SiteRecord[]; otherSites: SiteRecord[] }
  > {
    const opened = await this.versions.characters.open(request, viewer);
    const sites = await this.catalog.siteViews.of(await this.catalog.sites.list(), viewer);
    const otherSites = sitesApartFrom(opened.site, sites);
    const key = [
      versionKey(opened.site, opened.version),
      ...otherSites.map((other) => versionKey(other, other.servingVersion)),
    ].join();
    const elsewhere =
      this.#comparisons.get(key) ?? elsewhereOf(opened.model, await this.#modelsOf(otherSites));
    this.#comparisons.set(key, elsewhere);
    return { ...opened, elsewhere, sites, otherSites };
  }

  /** A site whose version is damaged or was just deleted must not take the others' answers with it. */
  async #modelsOf(sites: SiteRecord[]): Promise<SiteCharacter[]> {
    const models: SiteCharacter[] = [];
    for (const site of sites) {
      const model = await this.versions.characters.get(site, site.servingVersion).catch(unlessOutage);
      if (model) models.push(model);
    }
    return models;
  }
}

function methodOf({ method }: { method: InsightMethod }): InsightMethod {
  if (method in InsightMethod) return method || InsightMethod.CONTRAST;
  throw invalidArgument(
    'method',
    'INVALID_METHOD',
    'Choose INSIGHT_METHOD_CONTRAST or INSIGHT_METHOD_PAPER.',
  );
}

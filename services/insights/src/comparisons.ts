import {
  type AudienceComparison,
  checkReach,
  type CompareAudiencesRequest,
  type CompareSitesRequest,
  ForageError,
  joinPages,
  type Period,
  SightServiceDefinition,
  type SiteComparison,
} from '@forage/api';
import { type OpenVersion, pageOfVersion, type VersionRequest } from '@forage/catalog';
import type { Call, Peers } from '@forage/platform/host';
import { audienceGaps } from './answers/gaps.ts';
import type { SiteCharacter } from './answers/site-character.ts';
import { conceptDifferences } from './comparison/concept-differences.ts';
import { HeadCounts } from './comparison/head-counts.ts';
import { compareAtSights } from './comparison/sight-audiences.ts';
import { conceptsWithin } from './selection/concepts.ts';
import { roundingGaps } from './selection/disclosure.ts';
import { checkPeriod } from './selection/period.ts';
import { disclosedAudiences, type Selection } from './selection/selection.ts';
import type { Versions } from './versions.ts';

/** A site in one period, with all its sights. */
export interface ComparedSite extends OpenVersion<SiteCharacter> {
  selection: Selection;
  comparison: AudienceComparison;
}

/** Counts a version's photos at each query, since sights change without a build and a period is the caller's. */
export class Comparisons {
  constructor(
    private readonly versions: Versions,
    private readonly peers: Peers,
  ) {}

  async ofAudiences(request: CompareAudiencesRequest, call: Call): Promise<AudienceComparison> {
    return pageOf(await this.open(request, call), request);
  }

  async ofSites(request: CompareSitesRequest, call: Call): Promise<SiteComparison> {
    const { siteId, period, pageSize } = request;
    const site = await this.open({ siteId, modelVersion: 0, period }, call);
    return sideBySide(site, await this.openOther(request, call), pageSize);
  }

  /** The host checks a token's limit only at `site_id`. */
  async openOther(
    { otherSiteId, period }: Pick<CompareSitesRequest, 'otherSiteId' | 'period'>,
    call: Call,
  ): Promise<ComparedSite> {
    try {
      checkReach(call, 'compareSites', otherSiteId);
      return await this.open({ siteId: otherSiteId, modelVersion: 0, period }, call);
    } catch (error) {
      if (!(error instanceof ForageError) || error.field !== 'site_id') throw error;
      throw new ForageError(error.code, error.reason, error.message, 'other_site_id');
    }
  }

  async open(request: VersionRequest & { period: Period | undefined }, call: Call): Promise<ComparedSite> {
    checkPeriod(request.period, call);
    const opened = await this.versions.characters.open(request, call);
    const selection = await this.versions.select(opened, request.period, call);
    const version = { siteId: opened.site.siteId, modelVersion: opened.version };
    const { sights, attribution } = await joinPages(
      (page) =>
        this.peers
          .to(SightServiceDefinition)
          .listSights({ ...version, ...page }, { timeoutMs: call.deadlineMs - Date.now() }),
      'sights',
    );
    const { audiences, tooBrief } = opened.model.contrast!;
    const heads = new HeadCounts(selection, audiences);
    const everyone = heads.audiencesIn();
    const gaps = audienceGaps({ audiences: disclosedAudiences(selection, everyone), tooBrief });
    const comparison = {
      ...version,
      photographers: heads.count(everyone),
      ...compareAtSights(sights, heads, gaps.length === 0),
      ...heads.byCalendar(),
      attribution,
      gaps: [...gaps, ...roundingGaps(selection)],
      nextPageToken: '',
    };
    return { ...opened, selection, comparison };
  }
}

export function sideBySide(site: ComparedSite, other: ComparedSite, pageSize: number): SiteComparison {
  const [here, there] = [site, other].map(({ model, selection }) => ({
    model,
    counts: conceptsWithin(selection),
  }));
  const { concepts, gaps } = conceptDifferences(here, there);
  const firstPage = { pageSize, pageToken: '' };
  return {
    site: pageOf(site, firstPage),
    otherSite: pageOf(other, firstPage),
    concepts: pageOfVersion(concepts, site.version, firstPage).items,
    gaps,
  };
}

function pageOf(
  { comparison, version }: ComparedSite,
  paging: { pageSize: number; pageToken: string },
): AudienceComparison {
  const { items, nextPageToken } = pageOfVersion(comparison.sights, version, paging);
  return { ...comparison, sights: items, nextPageToken };
}

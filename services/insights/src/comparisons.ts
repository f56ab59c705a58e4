import {
  type AudienceComparison,
  checkReach,
  type CompareAudiencesRequest,
  type CompareSitesRequest,
  invalidArgument,
  listAll,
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
    const other = await this.openOther(request, call);
    return sideBySide(await this.open({ siteId, modelVersion: 0, period }, call), other, pageSize);
  }

  /** A token's limit is checked for it only at `site_id`. */
  openOther(
    { otherSiteId, period }: Pick<CompareSitesRequest, 'otherSiteId' | 'period'>,
    call: Call,
  ): Promise<ComparedSite> {
    if (!otherSiteId)
      throw invalidArgument('other_site_id', 'INVALID_SITE_ID', 'Name the site to compare with.');
    checkReach(call, 'compareSites', otherSiteId);
    return this.open({ siteId: otherSiteId, modelVersion: 0, period }, call);
  }

  async open(request: VersionRequest & { period: Period | undefined }, call: Call): Promise<ComparedSite> {
    checkPeriod(request.period, call);
    const opened = await this.versions.characters.open(request, call);
    const selection = await this.versions.select(opened, request.period, call);
    const version = { siteId: opened.site.siteId, modelVersion: opened.version };
    let attribution = '';
    const sights = await listAll(
      (page) =>
        this.peers
          .to(SightServiceDefinition)
          .listSights({ ...version, ...page }, { timeoutMs: call.deadlineMs - Date.now() }),
      (page) => {
        ({ attribution } = page);
        return page.sights;
      },
    );
    const { audiences, tooBrief } = opened.model.contrast!;
    const heads = new HeadCounts(selection, audiences);
    const everyone = heads.audiencesIn(selection.rows);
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

import {
  GetCharacterRequest,
  type GetReportRequest,
  GroundServiceDefinition,
  MapServiceDefinition,
  type Report,
  type Site,
} from '@forage/api';
import type { Call, Peers } from '@forage/platform/host';
import { type Comparisons, sideBySide } from './comparisons.ts';
import type { Insights } from './insights.ts';

const SHOWN_CONCEPTS = 12;
/** Enough to find each site's own among them. */
const COMPARED_CONCEPTS = 200;

/** A report draws only what the other methods would answer to the same caller. */
export class Reports {
  constructor(
    private readonly insights: Insights,
    private readonly comparisons: Comparisons,
    private readonly peers: Peers,
  ) {}

  async write(request: GetReportRequest, call: Call): Promise<Report> {
    const { siteId, period, otherSiteId } = request;
    const here = await this.comparisons.open(request, call);
    const there = otherSiteId ? await this.comparisons.openOther(request, call) : undefined;
    const { version: modelVersion, comparison } = here;
    const character = await this.insights.character(
      GetCharacterRequest.create({ siteId, modelVersion, period, pageSize: SHOWN_CONCEPTS }),
      call,
    );
    const options = { timeoutMs: call.deadlineMs - Date.now() };
    const { density } = await this.peers
      .to(GroundServiceDefinition)
      .getGround({ siteId, modelVersion, omitWays: true }, options);
    // Every command starts this service, and few need what draws a report.
    const { reportPage } = await import('./report/page.tsx');
    const html = await reportPage({
      site: { name: nameOf(here.site), comparison },
      other: there && {
        name: nameOf(there.site),
        comparison: there.comparison,
        concepts: sideBySide(here, there, COMPARED_CONCEPTS).concepts,
      },
      period,
      character,
      density: density!,
      tileAt: async (tile) =>
        (await this.peers.to(MapServiceDefinition).getTile({ siteId, ...tile }, options)).data,
    });
    return { html, modelVersion };
  }
}

/** A site that nobody has named is called by its id: "San Francisco" for `san-francisco`. */
function nameOf({ siteId, displayName }: Site): string {
  if (displayName !== siteId) return displayName;
  return siteId.replace(/[-_]+/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

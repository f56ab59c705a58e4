import {
  type AudienceComparison,
  type Character,
  type CompareAudiencesRequest,
  type CompareSitesRequest,
  type GetCharacterRequest,
  type GetReportRequest,
  InsightsServiceDefinition,
  type ListHighlightsRequest,
  type ListHighlightsResponse,
  type Report,
  type SiteComparison,
} from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { Comparisons } from './comparisons.ts';
import { Insights } from './insights.ts';
import { Reports } from './reports.ts';

@Serves(InsightsServiceDefinition, [Insights, Comparisons, Reports])
export class InsightsController {
  constructor(
    private readonly insights: Insights,
    private readonly comparisons: Comparisons,
    private readonly reports: Reports,
  ) {}

  getCharacter(request: GetCharacterRequest, call: Call): Promise<Character> {
    return this.insights.character(request, call);
  }

  listHighlights(request: ListHighlightsRequest, call: Call): Promise<ListHighlightsResponse> {
    return this.insights.highlights(request, call);
  }

  compareAudiences(request: CompareAudiencesRequest, call: Call): Promise<AudienceComparison> {
    return this.comparisons.ofAudiences(request, call);
  }

  compareSites(request: CompareSitesRequest, call: Call): Promise<SiteComparison> {
    return this.comparisons.ofSites(request, call);
  }

  getReport(request: GetReportRequest, call: Call): Promise<Report> {
    return this.reports.write(request, call);
  }
}

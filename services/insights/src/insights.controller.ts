import {
  type Character,
  type GetCharacterRequest,
  InsightsServiceDefinition,
  type ListHighlightsRequest,
  type ListHighlightsResponse,
} from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { Insights } from './insights.ts';

@Serves(InsightsServiceDefinition, [Insights])
export class InsightsController {
  constructor(private readonly insights: Insights) {}

  getCharacter(request: GetCharacterRequest, call: Call): Promise<Character> {
    return this.insights.character(request, call);
  }

  listHighlights(request: ListHighlightsRequest, call: Call): Promise<ListHighlightsResponse> {
    return this.insights.highlights(request, call);
  }
}

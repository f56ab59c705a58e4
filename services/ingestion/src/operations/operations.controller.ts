import {
  type DiscardDeadLettersRequest,
  type ListDeadLettersRequest,
  type ListDeadLettersResponse,
  type ListSiteStatusesRequest,
  type ListSiteStatusesResponse,
  OperationsServiceDefinition,
  type ReplayDeadLettersRequest,
  type ResolveDeadLettersResponse,
  seesEverything,
} from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { erasuresWithinReach } from '../erasure/erasures-within-reach.ts';
import { Records } from '../records.ts';
import { Sites } from '../sites/sites.ts';
import { DeadLetters } from './dead-letters.ts';
import { SiteStatuses } from './site-statuses.ts';

@Serves(OperationsServiceDefinition, [Records, Sites, SiteStatuses, DeadLetters])
export class OperationsController {
  constructor(
    private readonly records: Records,
    private readonly sites: Sites,
    private readonly statuses: SiteStatuses,
    private readonly deadLetters: DeadLetters,
  ) {}

  async listSiteStatuses(request: ListSiteStatusesRequest, call: Call): Promise<ListSiteStatusesResponse> {
    const { items, nextPageToken } = await this.sites.page(request, call);
    const erasures = erasuresWithinReach(await this.records.erasures.list(), call);
    return {
      statuses: await this.statuses.of(items, erasures),
      nextPageToken,
      unfinishedErasureCount: erasures.length,
      deletingSiteIds: erasures.flatMap(({ photographerHash, sites }) =>
        photographerHash || !seesEverything(call) ? [] : sites[0].siteId,
      ),
    };
  }

  async listDeadLetters(request: ListDeadLettersRequest): Promise<ListDeadLettersResponse> {
    const { items, nextPageToken } = await this.records.deadLetters.page({}, request);
    return { deadLetters: items, nextPageToken };
  }

  async replayDeadLetters({ deadLetterIds }: ReplayDeadLettersRequest): Promise<ResolveDeadLettersResponse> {
    return { resolvedCount: await this.deadLetters.replay(deadLetterIds) };
  }

  async discardDeadLetters({
    deadLetterIds,
  }: DiscardDeadLettersRequest): Promise<ResolveDeadLettersResponse> {
    return { resolvedCount: await this.deadLetters.discard(deadLetterIds) };
  }
}

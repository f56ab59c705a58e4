import {
  type DiscardDeadLettersRequest,
  type ListDeadLettersRequest,
  type ListDeadLettersResponse,
  type ListSiteStatusesRequest,
  type ListSiteStatusesResponse,
  OperationsServiceDefinition,
  type ReplayDeadLettersRequest,
  type ResolveDeadLettersResponse,
} from '@forage/api';
import { Serves } from '@forage/platform/host';
import { Records } from '../records.ts';
import { DeadLetters } from './dead-letters.ts';
import { SiteStatuses } from './site-statuses.ts';

@Serves(OperationsServiceDefinition, [Records, SiteStatuses, DeadLetters])
export class OperationsController {
  constructor(
    private readonly records: Records,
    private readonly statuses: SiteStatuses,
    private readonly deadLetters: DeadLetters,
  ) {}

  async listSiteStatuses(request: ListSiteStatusesRequest): Promise<ListSiteStatusesResponse> {
    const { items, nextPageToken } = await this.records.sites.page({}, request);
    const erasures = await this.records.erasures.list();
    return {
      statuses: await this.statuses.of(items, erasures),
      nextPageToken,
      unfinishedErasureCount: erasures.length,
      deletingSiteIds: erasures.flatMap(({ photographerHash, sites }) =>
        photographerHash ? [] : sites[0].siteId,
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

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
import { Catalog, pageOfRows } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { DeadLetters } from './dead-letters.ts';
import { SiteStatuses } from './site-statuses.ts';

@Serves(OperationsServiceDefinition)
export class OperationsController {
  constructor(
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(SiteStatuses) private readonly statuses: SiteStatuses,
    @Inject(DeadLetters) private readonly deadLetters: DeadLetters,
  ) {}

  async listSiteStatuses(request: ListSiteStatusesRequest): Promise<ListSiteStatusesResponse> {
    const { items, nextPageToken } = await pageOfRows(this.catalog.sites, '', request);
    return { statuses: await this.statuses.of(items), nextPageToken };
  }

  async listDeadLetters(request: ListDeadLettersRequest): Promise<ListDeadLettersResponse> {
    const { items, nextPageToken } = await pageOfRows(this.deadLetters.records, '', request);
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

import {
  type DeleteSiteRequest,
  type ErasePhotographerRequest,
  type Erasure,
  ErasureServiceDefinition,
  type ListErasuresRequest,
  type ListErasuresResponse,
} from '@forage/api';
import { pageOfRows } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { ErasureRecords } from './erasure-records.ts';
import { Erasures } from './erasures.ts';

@Serves(ErasureServiceDefinition)
export class ErasureController {
  constructor(
    @Inject(Erasures) private readonly erasures: Erasures,
    @Inject(ErasureRecords) private readonly records: ErasureRecords,
  ) {}

  erasePhotographer({ userId }: ErasePhotographerRequest): Promise<Erasure> {
    return this.erasures.erasePhotographer(userId);
  }

  deleteSite({ siteId }: DeleteSiteRequest): Promise<Erasure> {
    return this.erasures.deleteSite(siteId);
  }

  async listErasures(request: ListErasuresRequest): Promise<ListErasuresResponse> {
    const { items, nextPageToken } = await pageOfRows(this.records, '', request);
    return { erasures: items, nextPageToken };
  }
}

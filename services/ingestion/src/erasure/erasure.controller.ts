import {
  type DeleteSiteRequest,
  type ErasePhotographerRequest,
  type Erasure,
  ErasureServiceDefinition,
  type ListErasuresRequest,
  type ListErasuresResponse,
} from '@forage/api';
import { Serves } from '@forage/platform/host';
import { Records } from '../records.ts';
import { Erasures } from './erasures.ts';

@Serves(ErasureServiceDefinition, [Erasures, Records])
export class ErasureController {
  constructor(
    private readonly erasures: Erasures,
    private readonly records: Records,
  ) {}

  erasePhotographer(request: ErasePhotographerRequest): Promise<Erasure> {
    return this.erasures.erasePhotographer(request);
  }

  deleteSite({ siteId }: DeleteSiteRequest): Promise<Erasure> {
    return this.erasures.deleteSite(siteId);
  }

  async listErasures(request: ListErasuresRequest): Promise<ListErasuresResponse> {
    const { items, nextPageToken } = await this.records.erasures.page({}, request);
    return { erasures: items, nextPageToken };
  }
}

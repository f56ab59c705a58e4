import {
  type DeleteSiteRequest,
  type ErasePhotographerRequest,
  type Erasure,
  ErasureServiceDefinition,
  type ListErasuresRequest,
  type ListErasuresResponse,
} from '@forage/api';
import { pageOfItems } from '@forage/platform';
import { type Call, Serves } from '@forage/platform/host';
import { Records } from '../records.ts';
import { erasuresWithinReach } from './erasures-within-reach.ts';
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

  async listErasures(request: ListErasuresRequest, call: Call): Promise<ListErasuresResponse> {
    const { items, nextPageToken } = call.sitePatterns
      ? pageOfItems(erasuresWithinReach(await this.records.erasures.list(), call), request)
      : await this.records.erasures.page({}, request);
    return { erasures: items, nextPageToken };
  }
}

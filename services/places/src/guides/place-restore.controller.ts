import {
  PlaceRestoreServiceDefinition,
  type RestoreBatchRequest,
  type RestoreBatchResponse,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { restoreBatch } from '@forage/catalog/backup';
import { Store } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { Guides } from './guides.ts';

@Serves(PlaceRestoreServiceDefinition, [Store, Catalog, Guides])
export class PlaceRestoreController {
  constructor(
    private readonly store: Store,
    private readonly catalog: Catalog,
    private readonly guides: Guides,
  ) {}

  async restoreBatch(request: RestoreBatchRequest): Promise<RestoreBatchResponse> {
    await restoreBatch({ store: this.store, catalog: this.catalog, owner: 'places' }, request);
    await this.guides.dropIfDeleted(request.siteId);
    return {};
  }
}

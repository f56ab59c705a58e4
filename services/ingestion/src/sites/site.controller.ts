import {
  type CreateSiteRequest,
  type GetSiteRequest,
  type ListSitesRequest,
  type ListSitesResponse,
  Site,
  SiteServiceDefinition,
  type UpdateSiteRequest,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { pageOfItems } from '@forage/platform';
import { type Call, Serves } from '@forage/platform/host';
import { Sites } from './sites.ts';

@Serves(SiteServiceDefinition, [Catalog, Sites])
export class SiteController {
  constructor(
    private readonly catalog: Catalog,
    private readonly sites: Sites,
  ) {}

  async createSite({ site = Site.create() }: CreateSiteRequest): Promise<Site> {
    return this.sites.create(await this.sites.plan(site));
  }

  getSite({ siteId }: GetSiteRequest, call: Call): Promise<Site> {
    return this.catalog.requireSite(siteId, call);
  }

  async listSites(request: ListSitesRequest, call: Call): Promise<ListSitesResponse> {
    const { items, nextPageToken } = request.near
      ? pageOfItems(await this.sites.near(request.near, call, request.radiusMeters), request)
      : await this.sites.page(request, call);
    return { sites: items, nextPageToken };
  }

  updateSite({ site = Site.create(), updateMask = [], validateOnly }: UpdateSiteRequest): Promise<Site> {
    return this.sites.update(site, updateMask, validateOnly);
  }
}

import {
  type CreateSiteRequest,
  type GetSiteRequest,
  type ListSitesRequest,
  type ListSitesResponse,
  Site,
  SiteServiceDefinition,
  type UpdateSiteRequest,
} from '@forage/api';
import { Catalog, pageOfItems, pageOfRows } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { Sites } from './sites.ts';

@Serves(SiteServiceDefinition)
export class SiteController {
  constructor(
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(Sites) private readonly sites: Sites,
  ) {}

  createSite({ site = Site.create() }: CreateSiteRequest): Promise<Site> {
    return this.sites.create(site);
  }

  getSite({ siteId }: GetSiteRequest): Promise<Site> {
    return this.catalog.requireSite(siteId);
  }

  async listSites(request: ListSitesRequest): Promise<ListSitesResponse> {
    const { items, nextPageToken } = request.near
      ? pageOfItems(await this.sites.near(request.near, request.radiusMeters), request)
      : await pageOfRows(this.catalog.sites, '', request);
    return { sites: items, nextPageToken };
  }

  updateSite({ site = Site.create(), updateMask = [] }: UpdateSiteRequest): Promise<Site> {
    return this.sites.update(site, updateMask);
  }
}

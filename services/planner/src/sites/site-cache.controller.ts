import { type RefreshSiteRequest, type RefreshSiteResponse, SiteCacheServiceDefinition } from '@forage/api';
import { Serves } from '@forage/platform/host';
import { SiteDirectory } from './site-directory.ts';

@Serves(SiteCacheServiceDefinition, [SiteDirectory])
export class SiteCacheController {
  constructor(private readonly sites: SiteDirectory) {}

  async refreshSite({ siteId }: RefreshSiteRequest): Promise<RefreshSiteResponse> {
    await this.sites.refresh(siteId);
    return {};
  }
}

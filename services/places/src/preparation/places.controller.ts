import { PlacesServiceDefinition, type PreparePlacesRequest, type PreparePlacesResponse } from '@forage/api';
import { Catalog } from '@forage/catalog';
import { type Call, Serves } from '@forage/platform/host';
import { Preparations } from './preparations.ts';
import { SiteSights } from './site-sights.ts';

@Serves(PlacesServiceDefinition, [Catalog, SiteSights, Preparations])
export class PlacesController {
  constructor(
    private readonly catalog: Catalog,
    private readonly sights: SiteSights,
    private readonly preparations: Preparations,
  ) {}

  async preparePlaces(request: PreparePlacesRequest, call: Call): Promise<PreparePlacesResponse> {
    const { site, version } = await this.sights.versions.open(request, call);
    await this.preparations.prepare(site, version, await this.catalog.guides.get(site.siteId));
    return {};
  }
}

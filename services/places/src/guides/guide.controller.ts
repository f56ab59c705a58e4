import {
  type EditSpotRequest,
  type ExcludePhotosRequest,
  type GetGuideRequest,
  type Guide,
  GuideServiceDefinition,
  seesEverything,
  type SetEditsRequest,
  type SetOpeningHoursRequest,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { HoursReader, withEdit } from '@forage/guide';
import { type Call, Serves } from '@forage/platform/host';
import { SiteSights } from '../preparation/site-sights.ts';
import { Workers } from '../workers.ts';
import { checkExclusions, withExclusions } from './exclusions.ts';
import { Guides } from './guides.ts';
import { checkedEdits, withRegroupings } from './whole-edits.ts';

@Serves(GuideServiceDefinition, [Catalog, Guides, SiteSights, Workers], 'setWays')
export class GuideController {
  constructor(
    private readonly catalog: Catalog,
    private readonly guides: Guides,
    private readonly sights: SiteSights,
    private readonly workers: Workers,
  ) {}

  async getGuide({ siteId }: GetGuideRequest, call: Call): Promise<Guide> {
    await this.catalog.requireSite(siteId, call);
    const guide = await this.catalog.guides.get(siteId);
    // Edits tell where hidden spots are.
    return seesEverything(call) ? guide : { ...guide, spotEdits: [], sightEdits: [], excludedPhotoIds: [] };
  }

  async setOpeningHours(request: SetOpeningHoursRequest): Promise<Guide> {
    const site = await this.catalog.requireSite(request.siteId);
    const openingHours = new HoursReader(site).checked(request.openingHours);
    return this.guides.revise(site.siteId, () => ({ openingHours }));
  }

  async setEdits(request: SetEditsRequest): Promise<Guide> {
    const site = await this.catalog.requireSite(request.siteId);
    const { spotEdits, sightEdits } = checkedEdits(request, new HoursReader(site));
    return this.guides.revise(site.siteId, (guide) => ({
      spotEdits,
      sightEdits: withRegroupings(sightEdits, guide),
    }));
  }

  async excludePhotos(request: ExcludePhotosRequest): Promise<Guide> {
    const site = await this.catalog.requireSite(request.siteId);
    await checkExclusions(request, site, this.catalog);
    return this.guides.revise(site.siteId, ({ excludedPhotoIds }) => ({
      excludedPhotoIds: withExclusions(excludedPhotoIds, request),
    }));
  }

  async editSpot(request: EditSpotRequest, call: Call): Promise<Guide> {
    const { site, model } = await this.sights.versions.open(
      { siteId: request.siteId, modelVersion: 0 },
      call,
    );
    return this.guides.revise(site.siteId, ({ spotEdits }) => ({
      spotEdits: withEdit(spotEdits, request, model.spots, new HoursReader(site)),
    }));
  }

  /** Decoding a million points would stall every other call, so a worker does that too. */
  async setWays(request: Uint8Array): Promise<Guide> {
    return this.guides.changeMap(await this.workers.maps('storeWays', request));
  }
}

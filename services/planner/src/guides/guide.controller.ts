import {
  type EditSpotRequest,
  type GetGuideRequest,
  type Guide,
  GuideServiceDefinition,
  type SetOpeningHoursRequest,
  type SetWaysRequest,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { EventBus, SITE_EVENTS } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { SiteDirectory } from '../sites/site-directory.ts';
import { checkWays } from './check-ways.ts';
import { GuideStore } from './guide-store.ts';
import { checkedHours } from './opening-hours.ts';
import { withEdit } from './spot-edits.ts';

@Serves(GuideServiceDefinition, [Catalog, GuideStore, SiteDirectory, EventBus])
export class GuideController {
  constructor(
    private readonly catalog: Catalog,
    private readonly guides: GuideStore,
    private readonly sites: SiteDirectory,
    private readonly bus: EventBus,
  ) {}

  async getGuide({ siteId }: GetGuideRequest): Promise<Guide> {
    await this.catalog.requireSite(siteId);
    return this.guides.get(siteId);
  }

  async setOpeningHours(request: SetOpeningHoursRequest): Promise<Guide> {
    const { siteId } = await this.catalog.requireSite(request.siteId);
    const openingHours = checkedHours(request.openingHours);
    return this.#announce(await this.guides.revise(siteId, () => ({ openingHours })));
  }

  async editSpot(request: EditSpotRequest): Promise<Guide> {
    const { model } = await this.sites.open(request.siteId, 0);
    const guide = await this.guides.revise(request.siteId, ({ spotEdits }) => ({
      spotEdits: withEdit(spotEdits, request, model.spots),
    }));
    return this.#announce(guide);
  }

  async setWays({ siteId, ways }: SetWaysRequest): Promise<Guide> {
    const site = await this.catalog.requireSite(siteId);
    if (ways) checkWays(ways.ways, site);
    return this.#announce(await this.guides.replaceWays(siteId, ways));
  }

  /** This planner follows the change before it answers; the others as they hear of it. */
  async #announce(guide: Guide): Promise<Guide> {
    await this.sites.refresh(guide.siteId);
    await this.bus.publish(SITE_EVENTS, { siteId: guide.siteId });
    return guide;
  }
}

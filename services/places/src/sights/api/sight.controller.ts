import {
  checkMaySeeHidden,
  type EditSightRequest,
  type Guide,
  type ListSightsRequest,
  type ListSightsResponse,
  type MergeSightsRequest,
  type SightEdit,
  SightServiceDefinition,
  type Site,
  type SplitSightRequest,
} from '@forage/api';
import { geographyKey, guideChanged, pageOfVersion } from '@forage/catalog';
import { HoursReader } from '@forage/guide';
import { type Call, Serves } from '@forage/platform/host';
import { Guides } from '../../guides/guides.ts';
import { SiteSights } from '../../preparation/site-sights.ts';
import { SightEditor } from './edits.ts';
import { listedSights } from './listing.ts';

@Serves(SightServiceDefinition, [Guides, SiteSights])
export class SightController {
  constructor(
    private readonly guides: Guides,
    private readonly sights: SiteSights,
  ) {}

  async listSights(request: ListSightsRequest, call: Call): Promise<ListSightsResponse> {
    checkMaySeeHidden(call, request.showHidden);
    const { site, version, guide, model } = await this.sights.open(request, call);
    const { spots } = await this.sights.versions.get(site, version);
    const sights = listedSights(model, spots, guide, request.showHidden);
    const { items, nextPageToken } = pageOfVersion(sights, version, request);
    return { sights: items, nextPageToken, modelVersion: version, attribution: guide.map?.attribution ?? '' };
  }

  editSight(request: EditSightRequest, call: Call): Promise<Guide> {
    return this.#revise(request.siteId, call, (editor, site) => editor.edit(request, new HoursReader(site)));
  }

  mergeSights(request: MergeSightsRequest, call: Call): Promise<Guide> {
    return this.#revise(request.siteId, call, (editor) => editor.merge(request));
  }

  splitSight(request: SplitSightRequest, call: Call): Promise<Guide> {
    return this.#revise(request.siteId, call, (editor) => editor.split(request));
  }

  async #revise(
    siteId: string,
    call: Call,
    change: (editor: SightEditor, site: Site) => SightEdit[],
  ): Promise<Guide> {
    const { site, version, guide, model } = await this.sights.open({ siteId, modelVersion: 0 }, call);
    const { spots } = await this.sights.versions.get(site, version);
    return this.guides.revise(site.siteId, (present) => {
      // Under another map or grouping, the sight that was meant may have other spots.
      if (geographyKey(present) !== geographyKey(guide)) throw guideChanged(site.siteId);
      return { sightEdits: change(new SightEditor(model, spots, present), site) };
    });
  }
}

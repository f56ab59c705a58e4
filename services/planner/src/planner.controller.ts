import {
  type ListSpotsRequest,
  type ListSpotsResponse,
  PlannerServiceDefinition,
  type PlanWalkRequest,
  type Walk,
} from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { SiteDirectory } from './sites/site-directory.ts';
import { pageOfSpots, versionToList } from './sites/spot-pages.ts';
import { checkRequest } from './walks/check-request.ts';
import { outingOf } from './walks/outing.ts';
import { planWalk } from './walks/plan-walk.ts';

@Serves(PlannerServiceDefinition)
export class PlannerController {
  constructor(@Inject(SiteDirectory) private readonly sites: SiteDirectory) {}

  async planWalk(request: PlanWalkRequest, { deadlineMs }: Call): Promise<Walk> {
    checkRequest(request);
    const siteId = request.siteId || (await this.sites.siteAt(request.start!));
    const { site, model } = await this.sites.open(siteId, request.modelVersion);
    return planWalk(outingOf(request, site, model, deadlineMs));
  }

  async listSpots(request: ListSpotsRequest): Promise<ListSpotsResponse> {
    const { model } = await this.sites.open(request.siteId, versionToList(request));
    return pageOfSpots(model, request);
  }
}

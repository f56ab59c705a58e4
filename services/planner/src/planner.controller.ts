import {
  invalidArgument,
  type ListSpotsRequest,
  type ListSpotsResponse,
  PlannerServiceDefinition,
  PlanWalkRequest,
  type Route,
  type SolveRouteRequest,
  type SuggestStartTimeRequest,
  type SuggestStartTimeResponse,
  type Walk,
} from '@forage/api';
import { Catalog, versionAsked } from '@forage/platform';
import { type Call, Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { PlannerMetrics } from './planner-metrics.ts';
import { RouteSolver } from './routes/route-solver.ts';
import { type PlannerSettings, SETTINGS } from './settings.ts';
import { SiteDirectory } from './sites/site-directory.ts';
import { pageOfSpots } from './sites/spot-pages.ts';
import { Tastes } from './tastes/tastes.ts';
import { suggestStartTime } from './walks/best-start.ts';
import { planWalk } from './walks/plan-walk.ts';
import { checkRequest } from './walks/request/check-request.ts';
import { type WalkContext, contextOf } from './walks/request/context.ts';
import { WalkQueue } from './walks/walk-queue.ts';

@Serves(PlannerServiceDefinition)
export class PlannerController {
  constructor(
    @Inject(SiteDirectory) private readonly sites: SiteDirectory,
    @Inject(PlannerMetrics) private readonly metrics: PlannerMetrics,
    @Inject(RouteSolver) private readonly routes: RouteSolver,
    @Inject(Tastes) private readonly tastes: Tastes,
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(SETTINGS) private readonly settings: PlannerSettings,
    @Inject(WalkQueue) private readonly queue: WalkQueue,
  ) {}

  async planWalk(request: PlanWalkRequest, call: Call): Promise<Walk> {
    return this.metrics.counted(await planWalk(await this.#contextOf(request, call)));
  }

  async suggestStartTime(
    { walk = PlanWalkRequest.create(), date }: SuggestStartTimeRequest,
    call: Call,
  ): Promise<SuggestStartTimeResponse> {
    if (walk.startTime || walk.localStartTime) {
      throw invalidArgument('walk.start_time', 'INVALID_START_TIME', 'Give a date in place of a start time.');
    }
    return suggestStartTime(await this.#contextOf(walk, call), date);
  }

  async listSpots(request: ListSpotsRequest): Promise<ListSpotsResponse> {
    const { model } = await this.sites.open(request.siteId, versionAsked(request));
    return pageOfSpots(model, request, this.catalog.tombstones);
  }

  solveRoute(request: SolveRouteRequest, call: Call): Promise<Route> {
    return this.routes.solve(request, call);
  }

  async #contextOf(request: PlanWalkRequest, call: Call): Promise<WalkContext> {
    checkRequest(request, this.settings.plannerMaxEffort);
    const siteId = request.siteId || (await this.sites.siteAt(request.start!));
    const { site, model } = await this.sites.open(siteId, request.modelVersion);
    const taste = await this.tastes.of(request, site, model.version, call);
    await this.queue.admit(call);
    return contextOf(request, site, model, call, { taste, erasures: this.catalog.tombstones });
  }
}

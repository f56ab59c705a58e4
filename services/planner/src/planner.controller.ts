import {
  checkMayNameUser,
  checkMaySeeHidden,
  invalidArgument,
  type ListSightTimesRequest,
  type ListSightTimesResponse,
  type ListSpotsRequest,
  type ListSpotsResponse,
  PlannerServiceDefinition,
  PlanWalkRequest,
  type Route,
  type SolveRouteRequest,
  type Spot,
  type Stop,
  type SuggestStartTimeRequest,
  type SuggestStartTimeResponse,
  type Walk,
} from '@forage/api';
import { Catalog, versionAsked } from '@forage/catalog';
import { type Call, Serves, token } from '@forage/platform/host';
import { ZoneClock } from '@forage/time';
import { disclose, everyStopOf } from './photos/disclosure.ts';
import { SpotPhotos } from './photos/spot-photos.ts';
import { PlannerMetrics } from './planner-metrics.ts';
import { RouteSolver } from './routes/route-solver.ts';
import { type PlannerSettings } from './settings.ts';
import { SiteDirectory } from './sites/site-directory.ts';
import { pageOfSpots } from './sites/spot-pages.ts';
import { Tastes } from './tastes/tastes.ts';
import { suggestStartTime } from './walks/best-times/best-start.ts';
import { pageOfSightTimes } from './walks/best-times/sight-times.ts';
import { planDays } from './walks/days/plan-days.ts';
import { checkRequest } from './walks/request/check-request.ts';
import { type WalkContext, contextOf } from './walks/request/context.ts';
import { dayOf } from './walks/request/day.ts';
import { monthOfWalk, startEpochSeconds } from './walks/request/start-time.ts';
import { WalkQueue } from './walks/walk-queue.ts';

export const SETTINGS = token<PlannerSettings>('planner settings');

@Serves(PlannerServiceDefinition, [
  SiteDirectory,
  PlannerMetrics,
  RouteSolver,
  Tastes,
  Catalog,
  SETTINGS,
  WalkQueue,
])
export class PlannerController {
  readonly #photos: SpotPhotos;

  constructor(
    private readonly sites: SiteDirectory,
    private readonly metrics: PlannerMetrics,
    private readonly routes: RouteSolver,
    private readonly tastes: Tastes,
    catalog: Catalog,
    private readonly settings: PlannerSettings,
    private readonly queue: WalkQueue,
  ) {
    this.#photos = new SpotPhotos(catalog);
  }

  async planWalk(request: PlanWalkRequest, call: Call): Promise<Walk> {
    const context = await this.#contextOf(request, call, (clock) => startEpochSeconds(request, clock));
    const walk = await planDays(context);
    await this.#disclose(everyStopOf(walk), context, call);
    return this.metrics.counted(walk);
  }

  async suggestStartTime(
    { walk = PlanWalkRequest.create(), date }: SuggestStartTimeRequest,
    call: Call,
  ): Promise<SuggestStartTimeResponse> {
    if (walk.startTime || walk.localStartTime) {
      throw invalidArgument('walk.start_time', 'INVALID_START_TIME', 'Give a date in place of a start time.');
    }
    if (walk.localEndTime) {
      throw invalidArgument(
        'walk.local_end_time',
        'INVALID_END_TIME',
        'Give a duration in place of an end time.',
      );
    }
    if (walk.dayCount > 1) {
      throw invalidArgument('walk.day_count', 'INVALID_DAY_COUNT', 'Ask for the best time of one day.');
    }
    const context = await this.#contextOf(walk, call, (clock) => dayOf(date, clock).startEpochSeconds);
    const suggestion = await suggestStartTime(context, dayOf(date, context.clock));
    await this.#disclose(everyStopOf(suggestion.walk!), context, call);
    return suggestion;
  }

  async listSightTimes(request: ListSightTimesRequest, call: Call): Promise<ListSightTimesResponse> {
    const opened = await this.sites.open(request.siteId, versionAsked(request), call);
    return pageOfSightTimes(opened, request, await this.queue.admit(call));
  }

  async listSpots(request: ListSpotsRequest, call: Call): Promise<ListSpotsResponse> {
    checkMaySeeHidden(call, request.showHidden);
    const opened = await this.sites.open(request.siteId, versionAsked(request), call);
    const page = pageOfSpots(opened.model, request);
    await this.#disclose(page.spots, opened, call);
    return page;
  }

  solveRoute(request: SolveRouteRequest, call: Call): Promise<Route> {
    return this.routes.solve(request, call);
  }

  /** @param startOn A time on the walk's day, whose month decides what is in season. */
  async #contextOf(
    request: PlanWalkRequest,
    call: Call,
    startOn: (clock: ZoneClock) => number,
  ): Promise<WalkContext> {
    checkMayNameUser(call, request.userId);
    checkRequest(request, this.settings.plannerMaxEffort);
    const siteId = request.siteId || (await this.sites.siteAt(request.start!, call));
    const { site, model } = await this.sites.open(siteId, request.modelVersion, call);
    const clock = ZoneClock.of(site.timeZone);
    const month = monthOfWalk({ clock, startEpochSeconds: startOn(clock) });
    const taste = await this.tastes.of(request, site, model.version, call, month);
    const pauseIfDue = await this.queue.admit(call);
    return contextOf(request, site, model, call, { taste, pauseIfDue });
  }

  async #disclose(
    places: (Spot | Stop)[],
    { site, model }: Pick<WalkContext, 'site' | 'model'>,
    call: Call,
  ): Promise<void> {
    const atSpots = places.filter(({ spotId }) => model.spotsById.has(spotId));
    const spots = atSpots.map(({ spotId }) => model.spotsById.get(spotId)!);
    const photos = await this.#photos.of(site, model, spots);
    atSpots.forEach((place, index) => disclose(place, photos[index], call));
  }
}

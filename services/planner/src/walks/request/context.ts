import { type Audience, Pace, type PlanWalkRequest, type TasteMatch } from '@forage/api';
import type { SiteRecord } from '@forage/catalog';
import type { Mobility } from '@forage/routing';
import { ZoneClock } from '@forage/time';
import { answerByMs, NO_DEADLINE } from '../../caller.ts';
import { Sky } from '../../light/sky.ts';
import type { ModelSight, ModelSpot, SiteModel } from '../../sites/site-model.ts';
import type { Terrain, Waypoint } from '../../travel/terrain.ts';
import { leadingPopularity } from '../candidates/appeal.ts';
import { audienceToFollow } from './audience.ts';
import { type FixedStop, fixedStopsOf } from './breaks.ts';
import { type NamedSpots, namedSpotsOf } from './named-spots.ts';
import { budgetSecondsOf, startEpochSeconds } from './start-time.ts';

const SPEED_FACTORS: Record<Pace, number> = {
  [Pace.UNSPECIFIED]: 1,
  [Pace.RELAXED]: 0.85,
  [Pace.BRISK]: 1.15,
};

/** A checked request, set on its site, with its defaults filled in. */
export interface WalkContext {
  request: PlanWalkRequest;
  site: SiteRecord;
  model: SiteModel;
  /** Those to choose from, most popular first: all of the model's, except in a trial of a start time. */
  spots: ModelSpot[];
  clock: ZoneClock;
  sky: Sky;
  terrain: Terrain;
  start: Waypoint;
  /** Undefined when the end is open. */
  end: Waypoint | undefined;
  startEpochSeconds: number;
  budgetSeconds: number;
  metersPerSecond: number;
  named: NamedSpots;
  fixedStops: FixedStop[];
  /** Of several days: the sights that belong to the others. */
  onOtherDays: ReadonlySet<ModelSight>;
  /** The one asked for, if the site has enough of them. */
  audience: Audience;
  /** Undefined when none was asked for. */
  taste: TasteMatch | undefined;
  tastePopularity: number;
  /** When searching has to stop, in milliseconds since 1970. */
  answerByMs: number;
  /** Call it between pieces of work. When others are due a turn, it gives a promise to wait for. */
  pauseIfDue: () => Promise<void> | undefined;
}

export function contextOf(
  request: PlanWalkRequest,
  site: SiteRecord,
  model: SiteModel,
  caller = NO_DEADLINE,
  { taste, pauseIfDue = () => undefined }: Partial<Pick<WalkContext, 'taste' | 'pauseIfDue'>> = {},
): WalkContext {
  const clock = ZoneClock.of(site.timeZone);
  const start = { location: request.start! };
  const endpoints = request.end ? [start, { location: request.end }] : [start];
  const fixedStops = fixedStopsOf(request.breaks, site, model, clock);
  const breakPoints = fixedStops.flatMap(({ waypoint, entrance }) => (entrance ? [] : waypoint));
  const startSeconds = startEpochSeconds(request, clock);
  return {
    request,
    site,
    model,
    spots: model.spots,
    clock,
    sky: new Sky(model),
    terrain: model.terrainFor([...endpoints, ...breakPoints], mobilityOf(request)),
    start,
    end: request.openEnd ? undefined : endpoints.at(-1),
    startEpochSeconds: startSeconds,
    budgetSeconds: budgetSecondsOf(request, startSeconds, clock),
    metersPerSecond: request.walkingMetersPerSecond ?? SPEED_FACTORS[request.pace] * model.metersPerSecond,
    named: namedSpotsOf(request, site, model),
    fixedStops,
    onOtherDays: new Set(),
    audience: audienceToFollow(request.audience, model),
    taste,
    tastePopularity: leadingPopularity(model.spots, taste),
    answerByMs: answerByMs(caller),
    pauseIfDue,
  };
}

export function mobilityOf({ wheelchair, avoidSteps }: PlanWalkRequest): Mobility {
  if (wheelchair) return 'wheelchair';
  return avoidSteps ? 'noSteps' : 'foot';
}

/** Walking times, a row for each origin. They are whole seconds, so that a walk's times add up exactly. */
export function secondsBetween(
  context: WalkContext,
  origins: Waypoint[],
  destinations: Waypoint[],
): Float64Array {
  const amounts = context.terrain.metersBetween(origins, destinations);
  for (let pair = 0; pair < amounts.length; pair++) {
    amounts[pair] = Math.ceil(amounts[pair] / context.metersPerSecond);
  }
  return amounts;
}

/** An open end is no way from anywhere. */
export function secondsTo(
  context: WalkContext,
  origins: Waypoint[],
  destination: Waypoint | undefined,
): Float64Array {
  return destination ? secondsBetween(context, origins, [destination]) : new Float64Array(origins.length);
}

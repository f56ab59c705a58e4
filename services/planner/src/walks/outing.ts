import { type Audience, type PlanWalkRequest, type Site, type TasteMatch, toSeconds } from '@forage/api';
import { ZoneClock } from '@forage/time';
import { answerByMs, PATIENT_CALLER } from '../caller.ts';
import type { Erasures, SiteModel } from '../sites/site-model.ts';
import type { Terrain, Waypoint } from '../travel/terrain.ts';
import { audienceToFollow } from './appeal.ts';
import { SPEED_FACTORS } from './pace.ts';
import { type SpotWishes, spotWishesOf } from './spot-wishes.ts';
import { startEpochSeconds } from './start-time.ts';

/** A checked request, set on its site, with its defaults filled in. */
export interface Outing {
  request: PlanWalkRequest;
  site: Site;
  model: SiteModel;
  clock: ZoneClock;
  terrain: Terrain;
  start: Waypoint;
  /** Undefined when the end is open. */
  end: Waypoint | undefined;
  startEpochSeconds: number;
  budgetSeconds: number;
  metersPerSecond: number;
  wishes: SpotWishes;
  /** The one asked for, if the site has enough of them. */
  audience: Audience;
  /** Undefined when none was asked for. */
  taste: TasteMatch | undefined;
  erasures: Erasures;
  /** When searching has to stop, in milliseconds since 1970. */
  answerByMs: number;
}

export function outingOf(
  request: PlanWalkRequest,
  site: Site,
  model: SiteModel,
  caller = PATIENT_CALLER,
  { taste, erasures = new Set<string>() }: Partial<Pick<Outing, 'taste' | 'erasures'>> = {},
): Outing {
  const clock = ZoneClock.of(site.timeZone);
  const start = { location: request.start! };
  const endpoints = request.end ? [start, { location: request.end }] : [start];
  const ways = request.avoidSteps ? model.waysWithoutSteps : model.ways;
  return {
    request,
    site,
    model,
    clock,
    terrain: ways?.terrainFor(endpoints) ?? model.straightLines,
    start,
    end: request.openEnd ? undefined : endpoints.at(-1),
    startEpochSeconds: startEpochSeconds(request, clock),
    budgetSeconds: Math.floor(toSeconds(request.duration)),
    metersPerSecond:
      request.walkingMetersPerSecond ??
      SPEED_FACTORS[request.pace] * model.straightLines.groundMetersPerSecond,
    wishes: spotWishesOf(request, site, model),
    audience: audienceToFollow(request.audience, model),
    taste,
    erasures,
    answerByMs: answerByMs(caller),
  };
}

/** Walking times in whole seconds, so that a walk's times add up exactly. An open end is no way from anywhere. */
export function secondsFrom(outing: Outing, origin: Waypoint | undefined, others: Waypoint[]): Float64Array {
  if (!origin) return new Float64Array(others.length);
  const amounts = outing.terrain.metersFrom(origin, others);
  for (let other = 0; other < amounts.length; other++) {
    amounts[other] = Math.ceil(amounts[other] / outing.metersPerSecond);
  }
  return amounts;
}

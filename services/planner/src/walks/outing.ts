import { type PlanWalkRequest, type Site, toSeconds } from '@forage/api';
import { ZoneClock } from '@forage/time';
import type { SiteModel } from '../sites/site-model.ts';
import type { Terrain, Waypoint } from '../travel/terrain.ts';
import { startEpochSeconds } from './start-time.ts';

/** A checked request, set on its site, with its defaults filled in. */
export interface Outing {
  request: PlanWalkRequest;
  site: Site;
  model: SiteModel;
  clock: ZoneClock;
  terrain: Terrain;
  start: Waypoint;
  end: Waypoint;
  startEpochSeconds: number;
  budgetSeconds: number;
  metersPerSecond: number;
  /** When the caller stops waiting, in milliseconds since 1970. */
  deadlineMs: number;
}

export function outingOf(
  request: PlanWalkRequest,
  site: Site,
  model: SiteModel,
  deadlineMs = Infinity,
): Outing {
  const clock = ZoneClock.of(site.timeZone);
  const start = { location: request.start! };
  return {
    request,
    site,
    model,
    clock,
    terrain: model.straightLines,
    start,
    end: request.end ? { location: request.end } : start,
    startEpochSeconds: startEpochSeconds(request, clock),
    budgetSeconds: Math.floor(toSeconds(request.duration)),
    metersPerSecond: model.straightLines.groundMetersPerSecond,
    deadlineMs,
  };
}

/** Walking times in whole seconds, so that a walk's times add up exactly. */
export function secondsFrom(outing: Outing, origin: Waypoint, others: Waypoint[]): Float64Array {
  const { terrain, metersPerSecond } = outing;
  return terrain.metersFrom(origin, others).map((meters) => Math.ceil(meters / metersPerSecond));
}

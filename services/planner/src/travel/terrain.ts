import type { Point } from '@forage/geo';
import type { Path } from '@forage/routing';

/** A place that a walk passes: a spot, which has an index in its model, or the start or the end. */
export interface Waypoint {
  location: Point;
  index?: number;
}

/**
 * How far it is between places, in meters of level ground: detours, steps and climbs are counted in, so that
 * dividing by a walking speed gives the time. Uphill is farther than downhill. Infinity where there is no way.
 */
export interface Terrain {
  /** `openGround` knows no paths, but goes around water and buildings and over bridges. */
  kind: 'ways' | 'openGround' | 'straightLines';
  /** How far beyond the map's edge the start or the end lies. That part of a walk is a straight line. */
  offMapMeters?: number;
  /** A row for each origin, and in it a value for each destination. */
  metersBetween(origins: Waypoint[], destinations: Waypoint[]): Float64Array;
  path(from: Waypoint, to: Waypoint): Path;
}

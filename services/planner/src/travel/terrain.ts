import type { Point } from '@forage/geo';

/** A place that a walk passes: a spot, which has an index in its model, or the start or the end. */
export interface Waypoint {
  location: Point;
  index?: number;
}

/**
 * How far it is between places, in meters of level ground: detours and steps are counted in, so that dividing
 * by a walking speed gives the time. It is the same in both directions, and Infinity where there is no way.
 */
export interface Terrain {
  followsWays: boolean;
  /** Does the slow part of `metersFrom` for these spots ahead, in steps that let other calls through. */
  prepare(spots: Waypoint[]): Promise<void>;
  /** To each of the others. */
  metersFrom(origin: Waypoint, others: Waypoint[]): Float64Array;
  /** The line of a leg, with both ends. */
  trace(from: Waypoint, to: Waypoint): Point[];
}

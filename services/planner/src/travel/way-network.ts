import type { Way } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import { ShortestWays } from './shortest-ways.ts';
import type { Terrain, Waypoint } from './terrain.ts';
import { type Access, WayAccess } from './way-access.ts';
import { buildWayGraph, type WayGraph } from './way-graph.ts';

/** A spot farther from any way is taken to be out of reach: on the water, say, or behind a fence. */
const MAX_SPOT_OFF_WAY_METERS = 100;
/** A start or an end is a place where someone can stand, so only the map's edge matters. */
const MAX_START_OFF_WAY_METERS = 250;
const SAME_POINT_METERS = 0.01;

/** A site's spots on its ways. The distances from a spot are searched when first needed, and kept. */
export class WayNetwork {
  readonly sizeBytes: number;
  readonly #graph: WayGraph;
  readonly #entrances: WayAccess;
  readonly #spots: (Access | undefined)[];
  readonly #metersFromSpot: (Float32Array | undefined)[] = [];

  constructor(ways: Way[], spots: Point[]) {
    this.#graph = buildWayGraph(ways);
    this.#entrances = new WayAccess(this.#graph, spots[0]);
    this.#spots = spots.map((spot) => this.#entrances.nearest(spot, MAX_SPOT_OFF_WAY_METERS));
    const { latitudes, stretchMeters } = this.#graph;
    this.sizeBytes = 40 * (latitudes.length + stretchMeters.length) + 4 * spots.length ** 2;
  }

  /** The terrain of one walk, or undefined when its start or its end lies off the map. */
  terrainFor(endpoints: Waypoint[]): Terrain | undefined {
    const accesses = endpoints.map(({ location }) =>
      this.#entrances.nearest(location, MAX_START_OFF_WAY_METERS),
    );
    if (accesses.includes(undefined)) return undefined;
    const accessOf = (waypoint: Waypoint): Access | undefined =>
      waypoint.index === undefined ? accesses[endpoints.indexOf(waypoint)] : this.#spots[waypoint.index];
    const searches = new Map(endpoints.map((endpoint) => [endpoint, this.#searchFrom(accessOf(endpoint))]));
    return {
      kind: 'ways',
      metersBetween: (origins, destinations) =>
        Float64Array.from(
          origins.flatMap((from) =>
            destinations.map(
              (to) =>
                searches.get(from)?.(accessOf(to)) ??
                searches.get(to)?.(accessOf(from)) ??
                this.#rowOf(from.index!)[to.index!],
            ),
          ),
        ),
      path: (from, to) => ({ points: this.#trace(accessOf(from)!, accessOf(to)!), streets: [] }),
    };
  }

  #rowOf(spot: number): Float32Array {
    return (this.#metersFromSpot[spot] ??= Float32Array.from(
      this.#spots,
      this.#searchFrom(this.#spots[spot]),
    ));
  }

  #searchFrom(from: Access | undefined): (to: Access | undefined) => number {
    if (!from) return () => Infinity;
    const search = new ShortestWays(this.#graph, from.point);
    return (to) => {
      if (!to) return Infinity;
      return metersAcross(from, to) ?? from.offWayMeters + search.metersTo(to.point) + to.offWayMeters;
    };
  }

  #trace(from: Access, to: Access): Point[] {
    if (metersAcross(from, to) !== undefined) return [from.location, to.location];
    const points = new ShortestWays(this.#graph, from.point, to.point).pointsTo(to.point);
    const between = points.map((point) => this.#entrances.locationOf(point));
    const isApart = (point: Point): boolean =>
      [from, to].every(({ location }) => distanceMeters(location, point) > SAME_POINT_METERS);
    const line = [from.location, ...between.filter(isApart), to.location];
    return line.filter(
      (point, index) =>
        index === 0 || index === line.length - 1 || bends(line[index - 1], point, line[index + 1]),
    );
  }
}

/** Two places on one square are nearer to each other than to the ways around it. */
function metersAcross(from: Access, to: Access): number | undefined {
  const meters = distanceMeters(from.location, to.location);
  return meters <= from.offWayMeters + to.offWayMeters ? meters : undefined;
}

/** False for the points that the graph put at even steps along a straight way. */
function bends(before: Point, point: Point, after: Point): boolean {
  const offset = (axis: keyof Point): number => Math.abs(before[axis] + after[axis] - 2 * point[axis]);
  return offset('latitude') + offset('longitude') > 1e-9;
}

import { distanceMeters, type Point } from '@forage/geo';
import {
  type Mobility,
  type Network,
  type Position,
  Router,
  type SpotPositions,
  unpackPositions,
} from '@forage/routing';
import type { Terrain, Waypoint } from './terrain.ts';

/** A start or an end is a place where someone can stand, so this near a way it is on the map. */
const ON_MAP_METERS = 250;
/** From beyond the map's edge, a walk goes straight to the nearest way for at most this far. */
const MAX_APPROACH_METERS = 5000;

/** What the places service has computed from a site's map. */
export interface Routes {
  network: Network;
  positions: SpotPositions;
  sizeBytes: number;
}

/** A version's spots on its site's map. */
export class MappedGround {
  readonly #byMobility = new Map<Mobility, { router: Router; spots: (Position | undefined)[] }>();

  constructor(
    private readonly routes: Routes,
    private readonly spotLocations: Point[],
  ) {}

  /** The terrain of one walk, or undefined when its start or its end lies in a part of the site that the map lacks. */
  terrainFor(endpoints: Waypoint[], mobility: Mobility): Terrain | undefined {
    const { router, spots } = this.#routerFor(mobility);
    const ends = endpoints.map(
      ({ location }) =>
        router.locate(location, ON_MAP_METERS, ON_MAP_METERS) ??
        router.locate(location, this.#metersToUnmappedSpot(location), ON_MAP_METERS),
    );
    // Someone on a ferry, or on a pier that the map joins to nothing, still gets ashore.
    const isCutOff = (end: Position | undefined): boolean =>
      mobility === 'foot' &&
      router.metersBetween([end], spots.slice(0, 1))[0] === Infinity &&
      router.metersBetween([end], spots).every((meters) => meters === Infinity);
    if (ends.includes(undefined) || ends.some(isCutOff)) return undefined;
    const positionOf = (waypoint: Waypoint): Position | undefined =>
      waypoint.index === undefined ? ends[endpoints.indexOf(waypoint)] : spots[waypoint.index];
    return {
      kind: router.network.kind,
      offMapMeters: Math.max(
        0,
        ...ends.map((end) => end!.anchor.offWayMeters).filter((meters) => meters > ON_MAP_METERS),
      ),
      metersBetween: (origins, destinations) =>
        router.metersBetween(origins.map(positionOf), destinations.map(positionOf)),
      path: (from, to) => router.path(positionOf(from)!, positionOf(to)!),
    };
  }

  #metersToUnmappedSpot(from: Point): number {
    const { spots } = this.#routerFor('foot');
    return this.spotLocations.reduce(
      (least, location, spot) => (spots[spot] ? least : Math.min(least, distanceMeters(from, location))),
      MAX_APPROACH_METERS,
    );
  }

  #routerFor(mobility: Mobility): { router: Router; spots: (Position | undefined)[] } {
    const { network, positions } = this.routes;
    if (!this.#byMobility.has(mobility))
      this.#byMobility.set(mobility, {
        router: new Router(network, mobility),
        spots: unpackPositions(positions[mobility]),
      });
    return this.#byMobility.get(mobility)!;
  }
}

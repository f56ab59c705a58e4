import {
  type Mobility,
  type Network,
  type Position,
  Router,
  type SpotPositions,
  unpackPositions,
} from '@forage/routing';
import type { Terrain, Waypoint } from './terrain.ts';

/** A start or an end is a place where someone can stand, so only the map's edge matters. */
const MAX_START_OFF_WAY_METERS = 250;

/** What the places service has computed from a site's map. */
export interface Routes {
  network: Network;
  positions: SpotPositions;
  sizeBytes: number;
}

/** A version's spots on its site's map. */
export class MappedGround {
  readonly #byMobility = new Map<Mobility, { router: Router; spots: (Position | undefined)[] }>();

  constructor(private readonly routes: Routes) {}

  /** The terrain of one walk, or undefined when its start or its end lies off the map. */
  terrainFor(endpoints: Waypoint[], mobility: Mobility): Terrain | undefined {
    const { router, spots } = this.#routerFor(mobility);
    const ends = endpoints.map(({ location }) => router.locate(location, MAX_START_OFF_WAY_METERS));
    if (ends.includes(undefined)) return undefined;
    const positionOf = (waypoint: Waypoint): Position | undefined =>
      waypoint.index === undefined ? ends[endpoints.indexOf(waypoint)] : spots[waypoint.index];
    return {
      kind: router.network.kind,
      metersBetween: (origins, destinations) =>
        router.metersBetween(origins.map(positionOf), destinations.map(positionOf)),
      path: (from, to) => router.path(positionOf(from)!, positionOf(to)!),
    };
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

import type { TransitModel } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import type { Path } from '@forage/routing';
import type { Terrain, Waypoint } from './terrain.ts';

/** Paths are typically a quarter longer than the straight line. */
const DETOUR = 1.25;

/** The terrain of a site without ways: straight lines, corrected by the transits that people were seen to make. */
export class StraightLines implements Terrain {
  readonly kind = 'straightLines';
  /** How fast people walk at this site. */
  readonly groundMetersPerSecond: number;
  /** By one spot and then the other. */
  readonly #observedMeters = new Map<number | undefined, Map<number | undefined, number>>();

  constructor({ metersPerSecond, transits }: TransitModel) {
    this.groundMetersPerSecond = metersPerSecond * DETOUR;
    for (const { firstSpot, secondSpot, seconds } of transits) {
      this.#observe(firstSpot, secondSpot, seconds);
      this.#observe(secondSpot, firstSpot, seconds);
    }
  }

  metersBetween(origins: Waypoint[], destinations: Waypoint[]): Float64Array {
    const meters = new Float64Array(origins.length * destinations.length);
    let pair = 0;
    for (const origin of origins) {
      const frame = new LocalFrame(origin.location);
      const observed = this.#observedMeters.get(origin.index);
      for (const { location, index } of destinations) {
        const east = frame.eastMeters(location.longitude);
        const north = frame.northMeters(location.latitude);
        meters[pair++] = observed?.get(index) ?? DETOUR * Math.sqrt(east * east + north * north);
      }
    }
    return meters;
  }

  path(from: Waypoint, to: Waypoint): Path {
    return { points: [from.location, to.location], streets: [], openingHours: [], ferry: false };
  }

  #observe(from: number, to: number, seconds: number): void {
    if (!this.#observedMeters.has(from)) this.#observedMeters.set(from, new Map());
    this.#observedMeters.get(from)!.set(to, seconds * this.groundMetersPerSecond);
  }
}

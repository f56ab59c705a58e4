import type { TransitModel } from '@forage/api';
import { LocalFrame, type Point } from '@forage/geo';
import type { Terrain, Waypoint } from './terrain.ts';

/** Paths are typically a quarter longer than the straight line. */
const DETOUR = 1.25;

/** The terrain of a site without ways: straight lines, corrected by the transits that people were seen to make. */
export class StraightLines implements Terrain {
  readonly followsWays = false;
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

  async prepare(): Promise<void> {}

  metersFrom(origin: Waypoint, others: Waypoint[]): Float64Array {
    const frame = new LocalFrame(origin.location);
    const observed = this.#observedMeters.get(origin.index);
    const meters = new Float64Array(others.length);
    for (let other = 0; other < others.length; other++) {
      const { location, index } = others[other];
      const east = frame.eastMeters(location.longitude);
      const north = frame.northMeters(location.latitude);
      meters[other] = observed?.get(index) ?? DETOUR * Math.sqrt(east * east + north * north);
    }
    return meters;
  }

  trace(from: Waypoint, to: Waypoint): Point[] {
    return [from.location, to.location];
  }

  #observe(from: number, to: number, seconds: number): void {
    if (!this.#observedMeters.has(from)) this.#observedMeters.set(from, new Map());
    this.#observedMeters.get(from)!.set(to, seconds * this.groundMetersPerSecond);
  }
}

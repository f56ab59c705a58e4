import { METERS_PER_DEGREE, type Point, RADIANS_PER_DEGREE, wrapLongitude } from './point.ts';

/** A flat map of one site: metres east and north of an origin. It works across the 180th meridian. */
export class LocalFrame {
  readonly #origin: Point;
  readonly #metersPerDegreeEast: number;

  constructor(origin: Point) {
    this.#origin = origin;
    this.#metersPerDegreeEast = METERS_PER_DEGREE * Math.cos(origin.latitude * RADIANS_PER_DEGREE);
  }

  eastMeters(longitude: number): number {
    return wrapLongitude(longitude - this.#origin.longitude) * this.#metersPerDegreeEast;
  }

  northMeters(latitude: number): number {
    return (latitude - this.#origin.latitude) * METERS_PER_DEGREE;
  }

  pointAt(eastMeters: number, northMeters: number): Point {
    return {
      latitude: this.#origin.latitude + northMeters / METERS_PER_DEGREE,
      longitude: wrapLongitude(this.#origin.longitude + eastMeters / this.#metersPerDegreeEast),
    };
  }
}

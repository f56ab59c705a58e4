// How high buildings rise around a place. Each is a prism, and a tree of their boxes skips those behind nearer ones.
import type { MapFeature } from '@forage/api';
import { type LocalFrame, RADIANS_PER_DEGREE } from '@forage/geo';
import type { Place } from '@forage/geo/plane';
import { type BuildingHeight, DEGREE_UNITS } from '@forage/map';
import { AZIMUTH_COUNT } from '@forage/sun';
import KDBush from 'kdbush';
import { extentOf } from '../sights/extents.ts';

/** A building of estimated height counts as able to hide the sun if it would when this many times as tall. */
const ESTIMATE_FACTOR = 2;
/** A box is an extent, and the most that a building in it may measure from its ground and from sea level. */
const [WEST, SOUTH, EAST, NORTH, HEIGHT, TOP, BOX_SIZE] = [0, 1, 2, 3, 4, 5, 6];
const SINES = Float64Array.from({ length: AZIMUTH_COUNT }, (_, at) => Math.sin(at * RADIANS_PER_DEGREE));
const COSINES = Float64Array.from({ length: AZIMUTH_COUNT }, (_, at) => Math.cos(at * RADIANS_PER_DEGREE));

/** A place from which the sky is seen. */
export interface Observer extends Place {
  /** NaN where the elevation is not known. */
  groundMeters: number;
  aboveGroundMeters: number;
}

export interface Prism {
  footprint: MapFeature;
  height: BuildingHeight;
  /** NaN where the elevation is not known. It then stands level with whoever sees it. */
  groundMeters: number;
}

/** The tangents of altitudes, for each whole degree of azimuth. */
export interface Slopes {
  skyline: Float64Array;
  /** Of the buildings of estimated height alone, each as tall as it may be. */
  estimated: Float64Array;
}

/**
 * The prisms are in the order of a k-d tree: the middle one of a range splits it into two further ranges. Each has
 * two boxes, its own and its range's.
 */
export class BuildingSkyline {
  readonly #prisms: Prism[];
  readonly #ownBoxes: Float64Array;
  readonly #rangeBoxes: Float64Array;

  constructor(
    prisms: Prism[],
    private readonly frame: LocalFrame,
    highestGroundMeters: number,
  ) {
    const extents = prisms.map(({ footprint }) => extentOf(footprint, frame));
    const tree = new KDBush(prisms.length, 2);
    for (const [west, south, east, north] of extents) tree.add((west + east) / 2, (south + north) / 2);
    const { ids } = tree.finish();
    this.#prisms = Array.from(ids, (id) => prisms[id]);
    this.#ownBoxes = new Float64Array(BOX_SIZE * prisms.length);
    for (const [at, { height, groundMeters }] of this.#prisms.entries()) {
      const meters = height.meters * (height.estimated ? ESTIMATE_FACTOR : 1);
      const topMeters = (Number.isNaN(groundMeters) ? highestGroundMeters : groundMeters) + meters;
      this.#ownBoxes.set([...extents[ids[at]], meters, topMeters], BOX_SIZE * at);
    }
    this.#rangeBoxes = this.#ownBoxes.slice();
    this.#enclose(0, prisms.length - 1);
  }

  from(observer: Observer): Slopes {
    const slopes = { skyline: new Float64Array(AZIMUTH_COUNT), estimated: new Float64Array(AZIMUTH_COUNT) };
    this.#visit(0, this.#prisms.length - 1, observer, slopes);
    return slopes;
  }

  #enclose(first: number, last: number): void {
    const boxes = this.#rangeBoxes;
    const middle = (first + last) >> 1;
    for (const [from, to] of [
      [first, middle - 1],
      [middle + 1, last],
    ]) {
      if (from > to) continue;
      this.#enclose(from, to);
      for (let field = 0; field < BOX_SIZE; field++) {
        const outer = field === WEST || field === SOUTH ? Math.min : Math.max;
        const at = BOX_SIZE * middle + field;
        boxes[at] = outer(boxes[at], boxes[BOX_SIZE * ((from + to) >> 1) + field]);
      }
    }
  }

  /** The nearer half comes first, since it may hide the other. */
  #visit(first: number, last: number, observer: Observer, slopes: Slopes): void {
    const boxes = this.#rangeBoxes;
    const middle = (first + last) >> 1;
    if (first > last || !mayShow(boxes, middle, observer, slopes.skyline)) return;
    const isUpperNearer =
      first < middle &&
      metersTo(boxes, (middle + 1 + last) >> 1, observer) <
        metersTo(boxes, (first + middle - 1) >> 1, observer);
    if (isUpperNearer) this.#visit(middle + 1, last, observer, slopes);
    this.#visit(first, middle - 1, observer, slopes);
    if (!isUpperNearer) this.#visit(middle + 1, last, observer, slopes);
    if (mayShow(this.#ownBoxes, middle, observer, slopes.skyline))
      this.#addWalls(this.#prisms[middle], observer, slopes);
  }

  #addWalls({ footprint, height, groundMeters }: Prism, observer: Observer, slopes: Slopes): void {
    const { coordinates, ringSizes } = footprint;
    const baseMeters = (groundMeters - observer.groundMeters || 0) - observer.aboveGroundMeters;
    const riseMeters = baseMeters + height.meters;
    const possibleMeters = height.estimated ? baseMeters + ESTIMATE_FACTOR * height.meters : 0;
    let start = 0;
    for (const size of ringSizes) {
      let fromEast = 0;
      let fromNorth = 0;
      let fromDegrees = 0;
      for (let corner = 0; corner <= size; corner++) {
        const at = corner < size ? start + 2 * corner : start;
        const east = this.frame.eastMeters(coordinates[at + 1] / DEGREE_UNITS) - observer.east;
        const north = this.frame.northMeters(coordinates[at] / DEGREE_UNITS) - observer.north;
        const degrees = azimuthOf(east, north);
        // Positive when the wall runs clockwise around the observer.
        const cross = fromNorth * east - fromEast * north;
        if (cross !== 0) {
          const first = cross > 0 ? fromDegrees : degrees;
          const last = cross > 0 ? degrees : fromDegrees;
          for (let step = Math.ceil(first) | 0; step <= (last < first - 90 ? last + 360 : last); step++) {
            const azimuth = step < AZIMUTH_COUNT ? step : step - AZIMUTH_COUNT;
            const perMeter =
              (COSINES[azimuth] * (east - fromEast) - SINES[azimuth] * (north - fromNorth)) / cross;
            slopes.skyline[azimuth] = Math.max(slopes.skyline[azimuth], riseMeters * perMeter);
            slopes.estimated[azimuth] = Math.max(slopes.estimated[azimuth], possibleMeters * perMeter);
          }
        }
        fromEast = east;
        fromNorth = north;
        fromDegrees = degrees;
      }
      start += 2 * size;
    }
  }
}

/** Whether anything in the box could rise above the skyline so far. */
function mayShow(boxes: Float64Array, box: number, observer: Observer, skyline: Float64Array): boolean {
  const meters = metersTo(boxes, box, observer);
  if (meters === 0) return true;
  const at = BOX_SIZE * box;
  const riseMeters = Number.isNaN(observer.groundMeters)
    ? boxes[at + HEIGHT]
    : boxes[at + TOP] - observer.groundMeters;
  const slope = (riseMeters - observer.aboveGroundMeters) / meters;
  const west = boxes[at + WEST] - observer.east;
  const east = boxes[at + EAST] - observer.east;
  const south = boxes[at + SOUTH] - observer.north;
  const north = boxes[at + NORTH] - observer.north;
  // The box is seen between two of its corners, clockwise.
  const nearEast = west > 0 ? west : east;
  const nearNorth = south > 0 ? south : north;
  const first = azimuthOf(
    south > 0 ? west : north < 0 ? east : nearEast,
    west > 0 ? north : east < 0 ? south : nearNorth,
  );
  const last = azimuthOf(
    south > 0 ? east : north < 0 ? west : nearEast,
    west > 0 ? south : east < 0 ? north : nearNorth,
  );
  for (let step = Math.ceil(first) | 0; step <= (last < first ? last + 360 : last); step++)
    if (skyline[step < AZIMUTH_COUNT ? step : step - AZIMUTH_COUNT] < slope) return true;
  return false;
}

function metersTo(boxes: Float64Array, box: number, { east, north }: Place): number {
  const at = BOX_SIZE * box;
  const eastMeters = Math.max(boxes[at + WEST] - east, 0, east - boxes[at + EAST]);
  const northMeters = Math.max(boxes[at + SOUTH] - north, 0, north - boxes[at + NORTH]);
  return Math.sqrt(eastMeters * eastMeters + northMeters * northMeters);
}

/** Abramowitz and Stegun, 4.4.47: within a thousandth of a degree, in a fraction of `Math.atan2`'s time. */
function azimuthOf(east: number, north: number): number {
  const ratio = (Math.abs(east) - Math.abs(north)) / (Math.abs(east) + Math.abs(north));
  const square = ratio * ratio;
  const series =
    0.999866 + square * (-0.3302995 + square * (0.180141 + square * (-0.085133 + square * 0.0208351)));
  const fromMeridian = Math.max(0, 45 + (ratio * series) / RADIANS_PER_DEGREE);
  const degrees = north < 0 ? 180 - fromMeridian : fromMeridian;
  return east < 0 ? 360 - degrees : degrees;
}

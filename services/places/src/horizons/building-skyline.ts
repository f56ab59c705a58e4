// How high buildings rise around a place. Each is a prism, and a tree of their boxes skips those behind nearer ones.
import type { MapFeature } from '@forage/api';
import { type LocalFrame, RADIANS_PER_DEGREE } from '@forage/geo';
import type { Place } from '@forage/geo/plane';
import { type BuildingHeight, DEGREE_UNITS } from '@forage/map';
import { AZIMUTH_COUNT } from '@forage/sun';
import { extentOf } from '../sights/extents.ts';

/** A building of estimated height counts as able to hide the sun if it would when this many times as tall. */
const ESTIMATE_FACTOR = 2;
const LEAF_SIZE = 4;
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

/** One prism, or the box around several with the most that any may measure. */
class Node {
  west = Infinity;
  south = Infinity;
  east = -Infinity;
  north = -Infinity;
  heightMeters = -Infinity;
  groundMeters = -Infinity;

  constructor(
    readonly prism: Prism | undefined,
    public children: Node[],
  ) {}
}

export class BuildingSkyline {
  readonly #root: Node | undefined;

  constructor(
    prisms: Prism[],
    private readonly frame: LocalFrame,
  ) {
    const leaves = prisms.map((prism): Node => {
      const leaf = new Node(prism, []);
      [leaf.west, leaf.south, leaf.east, leaf.north] = extentOf(prism.footprint, frame);
      leaf.heightMeters = prism.height.meters * (prism.height.estimated ? ESTIMATE_FACTOR : 1);
      if (!Number.isNaN(prism.groundMeters)) leaf.groundMeters = prism.groundMeters;
      return leaf;
    });
    this.#root = leaves.length > 0 ? treeOf(leaves) : undefined;
  }

  from(observer: Observer): Slopes {
    const slopes = { skyline: new Float64Array(AZIMUTH_COUNT), estimated: new Float64Array(AZIMUTH_COUNT) };
    if (this.#root) this.#visit(this.#root, observer, slopes);
    return slopes;
  }

  #visit(node: Node, observer: Observer, slopes: Slopes): void {
    if (!mayShow(node, observer, slopes.skyline)) return;
    if (node.prism) return this.#addWalls(node.prism, observer, slopes);
    const { children } = node;
    const last = children.length - 1;
    const isLastNearer = metersTo(children[last], observer) < metersTo(children[0], observer);
    for (let at = 0; at <= last; at++) this.#visit(children[isLastNearer ? last - at : at], observer, slopes);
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
        const at = start + 2 * (corner % size);
        const east = this.frame.eastMeters(coordinates[at + 1] / DEGREE_UNITS) - observer.east;
        const north = this.frame.northMeters(coordinates[at] / DEGREE_UNITS) - observer.north;
        const degrees = azimuthOf(east, north);
        // Positive when the wall runs clockwise around the observer.
        const cross = fromNorth * east - fromEast * north;
        if (cross !== 0) {
          const first = cross > 0 ? fromDegrees : degrees;
          const last = cross > 0 ? degrees : fromDegrees;
          for (let step = Math.ceil(first); step <= (last < first - 90 ? last + 360 : last); step++) {
            const azimuth = step % AZIMUTH_COUNT;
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

/** Splits the box across its longer side. */
function treeOf(nodes: Node[]): Node {
  const box = new Node(undefined, nodes);
  for (const node of nodes) {
    box.west = Math.min(box.west, node.west);
    box.south = Math.min(box.south, node.south);
    box.east = Math.max(box.east, node.east);
    box.north = Math.max(box.north, node.north);
    box.heightMeters = Math.max(box.heightMeters, node.heightMeters);
    box.groundMeters = Math.max(box.groundMeters, node.groundMeters);
  }
  if (nodes.length <= LEAF_SIZE) return box;
  const isWide = box.east - box.west > box.north - box.south;
  const positionOf = (node: Node): number => (isWide ? node.west + node.east : node.south + node.north);
  const middle = nodes.reduce((sum, node) => sum + positionOf(node), 0) / nodes.length;
  const halves: Node[][] = [[], []];
  for (const node of nodes) halves[Number(positionOf(node) > middle)].push(node);
  if (halves.every(({ length }) => length > 0)) box.children = halves.map(treeOf);
  return box;
}

/** Whether anything in the box could rise above the skyline so far. */
function mayShow(node: Node, observer: Observer, skyline: Float64Array): boolean {
  const riseMeters =
    node.heightMeters +
    Math.max(0, node.groundMeters - observer.groundMeters || 0) -
    observer.aboveGroundMeters;
  const meters = metersTo(node, observer);
  if (meters === 0) return true;
  const slope = riseMeters / meters;
  const west = node.west - observer.east;
  const east = node.east - observer.east;
  const south = node.south - observer.north;
  const north = node.north - observer.north;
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
  for (let step = Math.ceil(first); step <= (last < first ? last + 360 : last); step++)
    if (skyline[step % AZIMUTH_COUNT] < slope) return true;
  return false;
}

function metersTo(box: Node, { east, north }: Place): number {
  return Math.sqrt(
    Math.max(box.west - east, 0, east - box.east) ** 2 +
      Math.max(box.south - north, 0, north - box.north) ** 2,
  );
}

function azimuthOf(east: number, north: number): number {
  const degrees = Math.atan2(east, north) / RADIANS_PER_DEGREE;
  return degrees < 0 ? degrees + 360 : degrees;
}

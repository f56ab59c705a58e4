import type { Way } from '@forage/api';
import { distanceMeters, type Point, wrapLongitude } from '@forage/geo';

/** Long straight ways get points in between, so that the nearest point is about the nearest place on a way. */
const POINT_SPACING_METERS = 12;
/** A meter of steps takes as long as this many on the level. */
const STEPS_FACTOR = 2;

/**
 * Ways cut into stretches that run from one junction to the next. Stretch `s` has the ends `2s` and `2s + 1`,
 * so `end ^ 1` is the opposite end. Meters are of level ground.
 */
export interface WayGraph {
  junctionCount: number;
  junctionAtEnd: Int32Array;
  pointAtEnd: Int32Array;
  stretchMeters: Float64Array;
  inTunnel: Uint8Array;
  /** The ends at junction `j` are `ends[firstEnd[j]]` up to `ends[firstEnd[j + 1]]`. */
  firstEnd: Int32Array;
  ends: Int32Array;
  /** By point. A stretch's points are consecutive. */
  latitudes: Float64Array;
  longitudes: Float64Array;
  stretchOfPoint: Int32Array;
  metersAlong: Float64Array;
}

export function buildWayGraph(ways: Way[]): WayGraph {
  const { junctionsAlong, junctionCount } = findJunctions(ways);
  const [junctionAtEnd, pointAtEnd, stretchMeters, inTunnel]: number[][] = [[], [], [], []];
  const [latitudes, longitudes, stretchOfPoint, metersAlong]: number[][] = [[], [], [], []];
  let meters = 0;
  const addPoint = (from: Point, to: Point, share: number): void => {
    latitudes.push(from.latitude + share * (to.latitude - from.latitude));
    longitudes.push(wrapLongitude(from.longitude + share * wrapLongitude(to.longitude - from.longitude)));
    stretchOfPoint.push(stretchMeters.length);
    metersAlong.push(meters);
  };
  const addEnd = (junction: number): void => {
    junctionAtEnd.push(junction);
    pointAtEnd.push(latitudes.length - 1);
  };

  ways.forEach(({ points, steps, tunnel }, way) => {
    const junctions = junctionsAlong[way];
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1], points[index]];
      if (junctions[index - 1] >= 0) {
        meters = 0;
        addPoint(from, to, 0);
        addEnd(junctions[index - 1]);
      }
      const length = distanceMeters(from, to);
      const pieces = Math.max(1, Math.ceil(length / POINT_SPACING_METERS));
      for (let piece = 1; piece <= pieces; piece++) {
        meters += ((steps ? STEPS_FACTOR : 1) * length) / pieces;
        addPoint(from, to, piece / pieces);
      }
      if (junctions[index] < 0) continue;
      addEnd(junctions[index]);
      stretchMeters.push(meters);
      inTunnel.push(Number(tunnel));
    }
  });
  return {
    junctionCount,
    junctionAtEnd: new Int32Array(junctionAtEnd),
    pointAtEnd: new Int32Array(pointAtEnd),
    stretchMeters: new Float64Array(stretchMeters),
    inTunnel: new Uint8Array(inTunnel),
    ...endsByJunction(junctionAtEnd, junctionCount),
    latitudes: new Float64Array(latitudes),
    longitudes: new Float64Array(longitudes),
    stretchOfPoint: new Int32Array(stretchOfPoint),
    metersAlong: new Float64Array(metersAlong),
  };
}

/** For each point of each way its junction, or -1. A junction is a way's end, or a point that ways share. */
function findJunctions(ways: Way[]): { junctionsAlong: number[][]; junctionCount: number } {
  const keys = ways.map(({ points }) => points.map(keyOf));
  const junctions = new Map<number, number>();
  const seen = new Set<number>();
  for (const along of keys) {
    along.forEach((key, index) => {
      const isJunction = index === 0 || index === along.length - 1 || seen.has(key);
      if (isJunction && !junctions.has(key)) junctions.set(key, junctions.size);
      seen.add(key);
    });
  }
  const junctionsAlong = keys.map((along) => along.map((key) => junctions.get(key) ?? -1));
  return { junctionsAlong, junctionCount: junctions.size };
}

/** To a centimeter, as OpenStreetMap has it. The key repeats only every six degrees, far beyond any site. */
function keyOf({ latitude, longitude }: Point): number {
  const cell = (degrees: number): number => Math.round((degrees + 180) * 1e7) % 2 ** 26;
  return cell(latitude) * 2 ** 26 + cell(longitude);
}

function endsByJunction(junctionAtEnd: number[], junctionCount: number): Pick<WayGraph, 'firstEnd' | 'ends'> {
  const firstEnd = new Int32Array(junctionCount + 1);
  for (const junction of junctionAtEnd) firstEnd[junction]++;
  for (let junction = 1; junction <= junctionCount; junction++) firstEnd[junction] += firstEnd[junction - 1];
  const ends = new Int32Array(junctionAtEnd.length);
  junctionAtEnd.forEach((junction, end) => (ends[--firstEnd[junction]] = end));
  return { firstEnd, ends };
}

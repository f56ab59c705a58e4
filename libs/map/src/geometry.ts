import { type MapFeature, Shape } from '@forage/api';
import { type Box, LocalFrame, type Point } from '@forage/geo';

/** A feature's coordinates are whole numbers, this many to a degree. */
export const DEGREE_UNITS = 1e7;

type Geometry = Pick<MapFeature, 'shape' | 'coordinates' | 'ringSizes'>;

/** `parts` holds an area's rings, or one list of points. */
export function featureOf(
  shape: Shape,
  parts: Point[][],
  tags: MapFeature['tags'],
  featureId = '',
): MapFeature {
  const coordinates = parts
    .flat()
    .flatMap(({ latitude, longitude }) => [unitsOf(latitude), unitsOf(longitude)]);
  const ringSizes = shape === Shape.AREA ? parts.map(({ length }) => length) : [];
  return { featureId, shape, coordinates, ringSizes, tags };
}

export function unitsOf(degrees: number): number {
  return Math.round(degrees * DEGREE_UNITS) | 0;
}

export function pointCountOf({ coordinates }: Geometry): number {
  return coordinates.length / 2;
}

export function pointAt({ coordinates }: Geometry, index: number): Point {
  return {
    latitude: coordinates[2 * index] / DEGREE_UNITS,
    longitude: coordinates[2 * index + 1] / DEGREE_UNITS,
  };
}

export function pointsOf(feature: Geometry): Point[] {
  return Array.from({ length: pointCountOf(feature) }, (_, index) => pointAt(feature, index));
}

/** None unless the feature is an area. */
export function ringsOf(feature: Geometry): Point[][] {
  const points = pointsOf(feature);
  let end = 0;
  return feature.ringSizes.map((size) => points.slice(end, (end += size)));
}

/** No feature crosses the 180th meridian: OpenStreetMap and GeoJSON both split them there. */
export function boxOf({ coordinates }: Pick<Geometry, 'coordinates'>): Box {
  let [south, west, north, east] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < coordinates.length; at += 2) {
    south = Math.min(south, coordinates[at]);
    north = Math.max(north, coordinates[at]);
    west = Math.min(west, coordinates[at + 1]);
    east = Math.max(east, coordinates[at + 1]);
  }
  return {
    west: west / DEGREE_UNITS,
    south: south / DEGREE_UNITS,
    east: east / DEGREE_UNITS,
    north: north / DEGREE_UNITS,
  };
}

/** Whether the point is inside an area. A point or a line holds nothing. */
export function holds({ coordinates, ringSizes }: Geometry, point: Point): boolean {
  const [north, east] = [point.latitude * DEGREE_UNITS, point.longitude * DEGREE_UNITS];
  let isInside = false;
  let to = 0;
  for (const size of ringSizes) {
    const end = to + 2 * size;
    for (let from = end - 2; to < end; from = to, to += 2) {
      if (coordinates[from] > north === coordinates[to] > north) continue;
      const share = (north - coordinates[from]) / (coordinates[to] - coordinates[from]);
      if (coordinates[from + 1] + share * (coordinates[to + 1] - coordinates[from + 1]) > east)
        isInside = !isInside;
    }
  }
  return isInside;
}

/** Without its holes. Zero for a point or a line. */
export function areaSquareMeters(feature: Geometry): number {
  return polygonsOf(feature)
    .flatMap((rings) => rings.map((ring, index) => (index === 0 ? 1 : -1) * measureRing(pointsOf(ring)).area))
    .reduce((sum, area) => sum + area, 0);
}

/** An area as GeoJSON would have it: each outer ring, followed by its holes. */
export function polygonsOf(feature: Geometry): Geometry[][] {
  if (feature.ringSizes.length === 1) return [[feature]];
  let end = 0;
  const rings = feature.ringSizes.map((size) => {
    const coordinates = feature.coordinates.slice(end, (end += 2 * size));
    return { shape: Shape.AREA, coordinates, ringSizes: [size], box: boxOf({ coordinates }) };
  });
  const around = rings.map((ring) => {
    // Rings may touch, so three corners vote.
    const corners = [0, 1, 2].map((third) => pointAt(ring, Math.floor((third * ring.ringSizes[0]) / 3)));
    return rings.filter(
      (other) =>
        other !== ring &&
        boxHolds(other.box, ring.box) &&
        corners.filter((corner) => holds(other, corner)).length >= 2,
    );
  });
  return rings.flatMap((ring, index) => {
    const depth = around[index].length;
    const isHole = (_: unknown, at: number): boolean =>
      around[at].length === depth + 1 && around[at].includes(ring);
    return depth % 2 === 0 ? [[ring, ...rings.filter(isHole)]] : [];
  });
}

export function boxHolds(outer: Box, inner: Box, slackDegrees = 0): boolean {
  return (
    Math.min(inner.west - outer.west, outer.east - inner.east) >= -slackDegrees &&
    Math.min(inner.south - outer.south, outer.north - inner.north) >= -slackDegrees
  );
}

/** The centroid of an area's largest ring, the point halfway along a line, or the point itself. */
export function centerOf(feature: Geometry): Point {
  if (feature.shape === Shape.POINT) return pointAt(feature, 0);
  if (feature.shape === Shape.LINE) return halfwayAlong(pointsOf(feature));
  return ringsOf(feature)
    .map(measureRing)
    .reduce((largest, ring) => (ring.area > largest.area ? ring : largest)).centroid;
}

function measureRing(ring: Point[]): { area: number; centroid: Point } {
  const frame = new LocalFrame(ring[0]);
  let [doubleArea, east, north, fromEast, fromNorth] = [0, 0, 0, 0, 0];
  for (const { latitude, longitude } of ring) {
    const [toEast, toNorth] = [frame.eastMeters(longitude), frame.northMeters(latitude)];
    const cross = fromEast * toNorth - toEast * fromNorth;
    doubleArea += cross;
    east += (fromEast + toEast) * cross;
    north += (fromNorth + toNorth) * cross;
    [fromEast, fromNorth] = [toEast, toNorth];
  }
  const area = Math.abs(doubleArea) / 2;
  return {
    area,
    centroid: area < 1e-6 ? ring[0] : frame.pointAt(east / (3 * doubleArea), north / (3 * doubleArea)),
  };
}

function halfwayAlong(line: Point[]): Point {
  const frame = new LocalFrame(line[0]);
  const east = line.map(({ longitude }) => frame.eastMeters(longitude));
  const north = line.map(({ latitude }) => frame.northMeters(latitude));
  const steps = line.slice(1).map((_, at) => Math.hypot(east[at + 1] - east[at], north[at + 1] - north[at]));
  let left = steps.reduce((sum, meters) => sum + meters, 0) / 2;
  let at = 0;
  while (at < steps.length - 1 && left > steps[at]) left -= steps[at++];
  const share = steps[at] > 0 ? left / steps[at] : 0;
  return frame.pointAt(
    east[at] + share * (east[at + 1] - east[at]),
    north[at] + share * (north[at + 1] - north[at]),
  );
}

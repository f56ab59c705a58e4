// Cuts features to the ground around a site.
import { type MapFeature, Shape } from '@forage/api';
import { type Box, METERS_PER_DEGREE, RADIANS_PER_DEGREE, wrapLongitude } from '@forage/geo';
import { clipRing, type Rectangle, runsWithin } from '../clip.ts';
import { unitsOf } from '../geometry.ts';

const WORLD: Box = { west: -180, south: -90, east: 180, north: 90 };

export function widened({ west, south, east, north }: Box, meters: number): Box {
  const degrees = meters / METERS_PER_DEGREE;
  const across = degrees / Math.cos(Math.max(-south, north) * RADIANS_PER_DEGREE);
  const width = (east >= west ? east - west : east - west + 360) + 2 * across;
  return {
    west: width < 360 ? wrapLongitude(west - across) : -180,
    south: Math.max(-90, south - degrees),
    east: width < 360 ? wrapLongitude(east + across) : 180,
    north: Math.min(90, north + degrees),
  };
}

/** A box as one that does not cross the 180th meridian, or as two. */
export function halvesOf(box: Box): Box[] {
  if (box.west <= box.east) return [box];
  return [
    { ...box, east: 180 },
    { ...box, west: -180 },
  ];
}

/** In a feature's units: latitude is the first axis. */
export function rectangleOf({ west, south, east, north }: Box): Rectangle {
  return [unitsOf(south), unitsOf(west), unitsOf(north), unitsOf(east)];
}

export class Window {
  readonly rectangles: Rectangle[];

  constructor(box: Box = WORLD) {
    this.rectangles = halvesOf(box).map(rectangleOf);
  }

  holds(latitude: number, longitude: number): boolean {
    for (const box of this.rectangles)
      if (latitude >= box[0] && latitude <= box[2] && longitude >= box[1] && longitude <= box[3]) return true;
    return false;
  }

  /** What is left of a feature. A line keeps its own points, up to the first one outside. */
  cut(feature: MapFeature): MapFeature[] {
    const { shape, coordinates, ringSizes } = feature;
    let at = 0;
    while (at < coordinates.length && this.holds(coordinates[at], coordinates[at + 1])) at += 2;
    if (at === coordinates.length) return [feature];
    if (shape === Shape.POINT) return [];
    return this.rectangles.flatMap((rectangle) => {
      if (shape === Shape.LINE)
        return runsWithin(coordinates, rectangle).map((run) => ({ ...feature, coordinates: run }));
      let end = 0;
      const rings = ringSizes
        .map((size) => clipRing(coordinates.slice(end, (end += 2 * size)), rectangle))
        .filter(({ length }) => length > 0);
      return rings.length > 0 ? [areaOf(feature.featureId, rings, feature.tags)] : [];
    });
  }
}

export function areaOf(featureId: string, rings: number[][], tags: MapFeature['tags']): MapFeature {
  const coordinates = rings.length === 1 ? rings[0] : rings.flat();
  return {
    featureId,
    shape: Shape.AREA,
    coordinates,
    ringSizes: rings.map(({ length }) => length / 2),
    tags,
  };
}

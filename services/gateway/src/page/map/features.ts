// Turns the API's answers into what the map's sources take.
import type { PhotoDensity, Walk } from '@forage/api';
import { LocalFrame, METERS_PER_DEGREE, type Point, RADIANS_PER_DEGREE, TILE_PIXELS } from '@forage/geo';
import type { Feature } from 'geojson';

/** The weight of the quietest cell; the busiest has 1. */
const MIN_WEIGHT = 0.025;

export function pointFeature({ longitude, latitude }: Point, properties: object): Feature {
  return { type: 'Feature', geometry: { type: 'Point', coordinates: [longitude, latitude] }, properties };
}

/** Weighed by the logarithm of photographers per area, since a landmark outdoes a side street a thousandfold. */
export function densityFeatures({ origin, grids }: PhotoDensity): Feature[] {
  if (!origin) return [];
  const frame = new LocalFrame(origin);
  const worldMeters = 360 * METERS_PER_DEGREE * Math.cos(origin.latitude * RADIANS_PER_DEGREE);
  const cells = grids.flatMap(({ cellMeters, columns, rows, photographerCounts }) =>
    photographerCounts.map((count, cell) => ({
      center: frame.pointAt((columns[cell] + 0.5) * cellMeters, (rows[cell] + 0.5) * cellMeters),
      level: Math.log(count / cellMeters ** 2),
      pixelsAtZoom0: (TILE_PIXELS * cellMeters) / worldMeters,
    })),
  );
  const lowest = cells.reduce((least, { level }) => Math.min(least, level), Infinity);
  const range = cells.reduce((most, { level }) => Math.max(most, level - lowest), 1);
  return cells.map(({ center, level, pixelsAtZoom0 }) =>
    pointFeature(center, { pixelsAtZoom0, weight: MIN_WEIGHT ** (1 - (level - lowest) / range) }),
  );
}

/** The first leg comes last, and so is drawn on top. */
export function legFeatures(walk: Walk | undefined, stressesFirst = false): Feature[] {
  return (walk?.legs ?? [])
    .map(({ points }, index): Feature => {
      const coordinates = points.map(({ longitude, latitude }) => [
        longitudeNear(longitude, points[0].longitude),
        latitude,
      ]);
      return {
        type: 'Feature',
        geometry: { type: 'LineString', coordinates },
        properties: { isLater: stressesFirst && index > 0 },
      };
    })
    .reverse();
}

/** The same longitude, on the side of the 180th meridian where the other one is. */
export function longitudeNear(longitude: number, other: number): number {
  return longitude + 360 * Math.round((other - longitude) / 360);
}

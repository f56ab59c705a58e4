import type { Walk } from '@forage/api';
import { FULL_TILE_ZOOM, type Point, worldX, worldY } from '@forage/geo';

const MIN_TILE_ZOOM = 10;
/** In tiles: a phone centered on the route sees about this far. */
const MARGIN = 0.5;
const MAX_TILE_COUNT = 400;

export interface TileAddress {
  zoom: number;
  x: number;
  y: number;
}

/** The tiles around a walk's legs, coarse ones first. A very long walk goes without some of the finest. */
export function tilesAlong({ legs }: Pick<Walk, 'legs'>): TileAddress[] {
  const tiles = new Map<string, TileAddress>();
  for (let zoom = MIN_TILE_ZOOM; zoom <= FULL_TILE_ZOOM; zoom++) {
    const count = 2 ** zoom;
    for (const [column, row] of legs.flatMap(({ points }) => stepsAlong(points, count))) {
      for (const x of [column - MARGIN, column + MARGIN].map((each) => (Math.floor(each) + count) % count))
        for (const y of [row - MARGIN, row + MARGIN].map(Math.floor))
          tiles.set(`${zoom}/${x}/${y}`, { zoom, x, y });
    }
  }
  return [...tiles.values()].slice(0, MAX_TILE_COUNT);
}

/** Places on a line, in tiles of Web Mercator, at most the margin apart. */
function stepsAlong(points: Point[], tileCount: number): number[][] {
  const places = points.map(({ latitude, longitude }) => [
    tileCount * worldX(longitude),
    tileCount * worldY(latitude),
  ]);
  return places.flatMap(([x, y], index) => {
    const [nextX, nextY] = places[index + 1] ?? [x, y];
    // The short way, also over the 180th meridian.
    const [dx, dy] = [nextX - x - tileCount * Math.round((nextX - x) / tileCount), nextY - y];
    const length = 1 + Math.floor(Math.hypot(dx, dy) / MARGIN);
    return Array.from({ length }, (_, step) => [x + (dx * step) / length, y + (dy * step) / length]);
  });
}

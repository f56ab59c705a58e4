// The projection of map tiles. Both axes run from 0 to 1, eastward and southward.
import { RADIANS_PER_DEGREE } from './point.ts';

/** A tile of this zoom holds every detail, so a viewer enlarges it instead of asking for finer ones. */
export const FULL_TILE_ZOOM = 16;
export const TILE_PIXELS = 512;

export function worldX(longitude: number): number {
  return longitude / 360 + 0.5;
}

/** Beyond 85 degrees it leaves that range. The poles themselves would lie at infinity. */
export function worldY(latitude: number): number {
  const bounded = Math.max(-89, Math.min(89, latitude));
  return 0.5 - Math.atanh(Math.sin(bounded * RADIANS_PER_DEGREE)) / (2 * Math.PI);
}

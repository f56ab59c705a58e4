// Distances, directions and bounds as they appear in a sentence.
import type { Box } from './box.ts';
const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

export function asDistance(meters: number): string {
  if (meters < 995) return `${10 * Math.round(meters / 10)} m`;
  return `${(meters / 1000).toLocaleString('en', { maximumFractionDigits: meters < 10_000 ? 1 : 0 })} km`;
}

export function asDirection(bearingDegrees: number): string {
  return COMPASS[Math.round(bearingDegrees / 45) % COMPASS.length];
}

/** West, south, east and north, with commas between. */
export function asBounds({ west, south, east, north }: Box): string {
  return [west, south, east, north].join();
}

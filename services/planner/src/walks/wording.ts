// Quantities as they appear in the sentences of errors, notices and reasons.
import type { Point } from '@forage/geo';
import { formatDuration } from '@forage/time/duration';

/** Rounded up, so that allowing this long is always enough. */
export function asDuration(seconds: number): string {
  return formatDuration(60 * Math.ceil(seconds / 60));
}

export function asDistance(meters: number): string {
  if (meters < 995) return `${10 * Math.round(meters / 10)} m`;
  return `${(meters / 1000).toLocaleString('en', { maximumFractionDigits: meters < 10_000 ? 1 : 0 })} km`;
}

/** As `--from` takes it. */
export function asCoordinates({ latitude, longitude }: Point): string {
  return `${latitude.toFixed(5)},${longitude.toFixed(5)}`;
}

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const MAX_QUOTED_LENGTH = 60;

export function asDirection(bearingDegrees: number): string {
  return COMPASS[Math.round(bearingDegrees / 45) % COMPASS.length];
}

export function quoted(text: string): string {
  return `"${text.slice(0, MAX_QUOTED_LENGTH)}"`;
}

// Quantities as they appear in the sentences of errors, notices and reasons.
import type { Point } from '@forage/geo';
import { formatDuration } from '@forage/time/duration';

export { asDirection, asDistance } from '@forage/geo';

/** Rounded up, so that allowing this long is always enough. */
export function asDuration(seconds: number): string {
  return formatDuration(60 * Math.ceil(seconds / 60));
}

/** As `--from` takes it. */
export function asCoordinates({ latitude, longitude }: Point): string {
  return `${latitude.toFixed(5)},${longitude.toFixed(5)}`;
}

const MAX_QUOTED_LENGTH = 60;

export function quoted(text: string): string {
  return `"${text.slice(0, MAX_QUOTED_LENGTH)}"`;
}

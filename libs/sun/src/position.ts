import { LightDirection, LightPhase } from '@forage/api';
import type { Point } from '@forage/geo';
import { getPosition } from 'suncalc';

export interface Sun {
  /** As it is seen, with refraction. Negative below the horizon. */
  altitudeDegrees: number;
  /** Clockwise from north, from 0 up to 360. */
  azimuthDegrees: number;
}

/** From here up, the sun lights every side alike and is out of any frame. */
const OVERHEAD_DEGREES = 65;

export function sunAt({ latitude, longitude }: Point, time: Date): Sun {
  const { altitude, azimuth } = getPosition(time, latitude, longitude);
  return { altitudeDegrees: altitude, azimuthDegrees: azimuth };
}

export function phaseOf(altitudeDegrees: number): LightPhase {
  if (altitudeDegrees > 6) return LightPhase.DAY;
  if (altitudeDegrees >= -4) return LightPhase.GOLDEN_HOUR;
  return altitudeDegrees >= -6 ? LightPhase.BLUE_HOUR : LightPhase.NIGHT;
}

/** Where the sun stands for a camera with this bearing, whatever may be in its way. */
export function directionOf(bearingDegrees: number | undefined, sun: Sun): LightDirection {
  if (bearingDegrees === undefined || sun.altitudeDegrees <= 0) return LightDirection.UNSPECIFIED;
  if (sun.altitudeDegrees >= OVERHEAD_DEGREES) return LightDirection.TOP;
  const offAxisDegrees = Math.abs(((sun.azimuthDegrees - bearingDegrees + 540) % 360) - 180);
  if (offAxisDegrees <= 45) return LightDirection.BACK;
  return offAxisDegrees < 135 ? LightDirection.SIDE : LightDirection.FRONT;
}

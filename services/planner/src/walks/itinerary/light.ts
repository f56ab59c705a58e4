import { type Light, LightPhase } from '@forage/api';
import type { Point } from '@forage/geo';
import { getPosition } from 'suncalc';

export function lightAt({ latitude, longitude }: Point, time: Date): Light {
  const { altitude, azimuth } = getPosition(time, latitude, longitude);
  const toTenths = (degrees: number): number => Math.round(10 * degrees) / 10;
  const sunAltitudeDegrees = toTenths(altitude);
  return { sunAltitudeDegrees, sunAzimuthDegrees: toTenths(azimuth), phase: phaseAt(sunAltitudeDegrees) };
}

function phaseAt(altitudeDegrees: number): LightPhase {
  if (altitudeDegrees > 6) return LightPhase.DAY;
  if (altitudeDegrees >= -4) return LightPhase.GOLDEN_HOUR;
  return altitudeDegrees >= -6 ? LightPhase.BLUE_HOUR : LightPhase.NIGHT;
}

import { formatIsoTime, parseIsoTime } from '@forage/time';

const HOUR = 3600;
/** A camera's clock drifts, and a GPS fix is a little older than its photo. */
const TOLERANCE_SECONDS = 600;
/** Where a stale fix is the likelier cause of a difference. */
const STRICT_TOLERANCE_SECONDS = 120;
const FRACTIONAL_ZONES = [-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5, 12.75];

/**
 * A camera's time with the offset that its GPS stamp, which is in UTC, shows its clock to have had. So a clock left on
 * home time does no harm. A stamp that differs by no zone's offset is an old fix, and changes nothing.
 */
export function withGpsOffset(cameraTime: string, gpsTime: string): string {
  const [camera, gps] = [parseIsoTime(cameraTime), parseIsoTime(gpsTime)];
  if (!camera?.hasTimeOfDay || !gps?.hasTimeOfDay) return cameraTime;
  const difference = camera.wallSeconds - gps.wallSeconds;
  const hasOffset = camera.offsetSeconds !== undefined;
  const isWithin = (hours: number, tolerance: number): boolean =>
    Math.abs(difference - hours * HOUR) <= tolerance;
  const whole = Math.round(difference / HOUR);
  const hours =
    whole >= -12 && whole <= 14 && isWithin(whole, hasOffset ? STRICT_TOLERANCE_SECONDS : TOLERANCE_SECONDS)
      ? whole
      : FRACTIONAL_ZONES.find((zone) => isWithin(zone, STRICT_TOLERANCE_SECONDS));
  // Some programs copy the local time into the stamp.
  const isCopy = difference === 0 || (hours === 0 && hasOffset);
  return hours === undefined || isCopy
    ? cameraTime
    : formatIsoTime({ ...camera, offsetSeconds: hours * HOUR });
}

import type { Stop, Walk } from '@forage/api';
import { formatIsoTime, ZoneClock } from '@forage/time';

/** An instant on the site's clocks, such as 2027-05-01T09:30:00+02:00. */
export function siteTime({ timeZone }: Pick<Walk, 'timeZone'>, time: Date): string {
  const utc = { wallSeconds: time.getTime() / 1000, hasTimeOfDay: true, offsetSeconds: 0 };
  return formatIsoTime(ZoneClock.of(timeZone).localize(utc));
}

export type NamedSpot = Pick<Stop, 'spotId' | 'displayName'>;

export function stopLabel(stop: NamedSpot): string {
  return stop.displayName || `Spot ${stop.spotId}`;
}

import { invalidArgument } from '@forage/api';
import type { Point } from '@forage/geo';
import { ZoneClock } from '@forage/time';

export async function timeZoneAt({ latitude, longitude }: Point): Promise<string> {
  // Its index is large, and only a new site needs it.
  const { find } = await import('geo-tz');
  return find(latitude, longitude)[0];
}

export function checkedTimeZone(name: string): string {
  if (ZoneClock.isZone(name)) return name;
  throw invalidArgument(
    'site.time_zone',
    'INVALID_TIME_ZONE',
    'Give an IANA zone such as "Europe/Rome", or none.',
  );
}

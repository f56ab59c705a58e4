import {
  type IsoTime,
  parseIsoTime,
  secondOfDay,
  SECONDS_PER_DAY,
  SECONDS_PER_HOUR,
  type ZoneClock,
} from '@forage/time';

/** Older dates are nearly always a camera's or a scanner's default. */
const EARLIEST_SECONDS = Date.UTC(1980, 0, 2) / 1000;

export type TimeFault = 'TIME_UNREADABLE' | 'TIME_IMPOSSIBLE' | 'TIME_AFTER_UPLOAD' | 'TIME_IS_UPLOAD_TIME';

/**
 * A capture time on the site's clocks, or why it cannot be believed. It is judged as it will be stored, so an
 * exported photo passes again.
 */
export function believableTime(
  text: string,
  uploadTime: Date | undefined,
  clock: ZoneClock,
): IsoTime | TimeFault {
  const given = parseIsoTime(text);
  if (!given) return 'TIME_UNREADABLE';
  const localized = isMidnight(given) ? given : clock.localize(given);
  // A spreadsheet or a database writes a bare date as midnight.
  const taken = isMidnight(localized)
    ? { wallSeconds: localized.wallSeconds, hasTimeOfDay: false }
    : localized;
  const { wallSeconds, hasTimeOfDay, offsetSeconds = 0 } = taken;
  const seconds = wallSeconds - offsetSeconds;
  if (wallSeconds < EARLIEST_SECONDS || seconds > Date.now() / 1000 + SECONDS_PER_DAY)
    return 'TIME_IMPOSSIBLE';
  if (!uploadTime) return taken;

  const secondsAfterUpload = seconds - Math.floor(uploadTime.getTime() / 1000);
  if (secondsAfterUpload > SECONDS_PER_DAY) return 'TIME_AFTER_UPLOAD';
  // Without a capture time, Flickr fills in the upload time, in some zone or other.
  const isWholeHours =
    secondsAfterUpload % SECONDS_PER_HOUR === 0 ||
    (secondsAfterUpload + offsetSeconds) % SECONDS_PER_HOUR === 0;
  return hasTimeOfDay && isWholeHours && secondsAfterUpload >= -SECONDS_PER_DAY
    ? 'TIME_IS_UPLOAD_TIME'
    : taken;
}

function isMidnight({ wallSeconds }: IsoTime): boolean {
  return secondOfDay(wallSeconds) === 0;
}

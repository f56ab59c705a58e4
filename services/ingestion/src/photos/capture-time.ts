import { type IsoTime, parseIsoTime, secondOfDay, SECONDS_PER_DAY, SECONDS_PER_HOUR } from '@forage/time';

/** Older dates are nearly always a camera's or a scanner's default. */
const EARLIEST_SECONDS = Date.UTC(1980, 0, 2) / 1000;

export type TimeFault = 'TIME_UNREADABLE' | 'TIME_IMPOSSIBLE' | 'TIME_AFTER_UPLOAD' | 'TIME_IS_UPLOAD_TIME';

/** A capture time that can be believed, or why it cannot. */
export function believableTime(text: string, uploadTime: Date | undefined): IsoTime | TimeFault {
  const taken = parseIsoTime(text);
  if (!taken) return 'TIME_UNREADABLE';
  const seconds = taken.wallSeconds - (taken.offsetSeconds ?? 0);
  if (seconds < EARLIEST_SECONDS || seconds > Date.now() / 1000 + SECONDS_PER_DAY) return 'TIME_IMPOSSIBLE';
  const secondsAfterUpload = uploadTime ? seconds - Math.floor(uploadTime.getTime() / 1000) : -Infinity;
  if (secondsAfterUpload > SECONDS_PER_DAY) return 'TIME_AFTER_UPLOAD';
  // A spreadsheet or a database writes a bare date as midnight.
  if (secondOfDay(taken.wallSeconds) === 0) return { wallSeconds: taken.wallSeconds, hasTimeOfDay: false };
  // Without a capture time, Flickr fills in the upload time, in some zone or other.
  const isUploadTime = secondsAfterUpload >= -SECONDS_PER_DAY && secondsAfterUpload % SECONDS_PER_HOUR === 0;
  return isUploadTime ? 'TIME_IS_UPLOAD_TIME' : taken;
}

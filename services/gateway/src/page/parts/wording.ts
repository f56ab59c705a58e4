import { Audience, type Duration, toSeconds } from '@forage/api';
import { siteTime } from '@forage/formats/walks';
import { formatDuration } from '@forage/time/duration';

export const AUDIENCES = {
  Everyone: Audience.UNSPECIFIED,
  Locals: Audience.LOCALS,
  Tourists: Audience.TOURISTS,
};

type Zoned = { timeZone: string };

/** On the site's clocks: 2027-05-01T09:30. */
export function siteMinute(site: Zoned, time: Date): string {
  return siteTime(site, time).slice(0, 'YYYY-MM-DDThh:mm'.length);
}

export function hourLabel(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}

export function duration(span: Duration | undefined): string {
  return formatDuration(toSeconds(span));
}

export function number(count: number): string {
  return count.toLocaleString('en');
}

export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return share.toLocaleString('en', { style: 'percent' });
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Such as "Sat 1 May", from 2027-05-01. */
export function dayLabel(day: string, weekday: 'short' | 'long' = 'short'): string {
  const options = { weekday, day: 'numeric', month: weekday, timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString('en-GB', options);
}

export function minutesLabel(minutes: number): string {
  return formatDuration(60 * minutes);
}

/** At most this long, and never cut within a character. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text
    .slice(0, length - 1)
    .replace(/\p{Cs}$/u, '')
    .trimEnd()}…`;
}

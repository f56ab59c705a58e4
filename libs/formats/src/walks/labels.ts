import type { Leg, Stop, Walk } from '@forage/api';
import { formatIsoTime, ZoneClock } from '@forage/time';

const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

/** An instant on the site's clocks, such as 2027-05-01T09:30:00+02:00. */
export function siteTime({ timeZone }: Pick<Walk, 'timeZone'>, time: Date): string {
  const utc = { wallSeconds: time.getTime() / 1000, hasTimeOfDay: true, offsetSeconds: 0 };
  return formatIsoTime(ZoneClock.of(timeZone).localize(utc));
}

/** Such as 09:30. */
export function siteClockTime(walk: Pick<Walk, 'timeZone'>, time: Date): string {
  return siteTime(walk, time).slice('YYYY-MM-DDT'.length, 'YYYY-MM-DDThh:mm'.length);
}

export type NamedSpot = Pick<Stop, 'spotId' | 'displayName'>;

export function stopLabel(stop: NamedSpot): string {
  return stop.displayName || `Spot ${stop.spotId}`;
}

export function compassPoint(degrees: number): string {
  return COMPASS.at(Math.round(degrees / 45) % COMPASS.length)!;
}

/** A stop among those that follow one another at its sight. All numbers count from 1. */
export interface GroupedStop {
  stop: Stop;
  number: number;
  sightNumber: number;
  viewNumber: number;
  viewCount: number;
}

export function groupedStops({ stops }: Pick<Walk, 'stops'>): GroupedStop[] {
  const groups: Stop[][] = [];
  for (const [index, stop] of stops.entries()) {
    if (!stop.sightId || stop.sightId !== stops[index - 1]?.sightId) groups.push([]);
    groups.at(-1)!.push(stop);
  }
  let number = 0;
  return groups.flatMap((group, sight) =>
    group.map((stop, view) => ({
      stop,
      number: ++number,
      sightNumber: sight + 1,
      viewNumber: view + 1,
      viewCount: group.length,
    })),
  );
}

/** Such as "ticket needed" and "open until 18:00". */
export function entryNotes(
  walk: Pick<Walk, 'timeZone'>,
  { inside, fixed, needsTicket, closeTime }: Stop,
): string[] {
  const ticket = needsTicket ? 'ticket needed' : 'free';
  const hours = closeTime ? `open until ${siteClockTime(walk, closeTime)}` : undefined;
  if (!inside || fixed) return hours ? [hours] : [];
  if (needsTicket === undefined && !hours) return ['check hours and tickets'];
  return [needsTicket === undefined ? 'check tickets' : ticket, hours ?? 'check hours'];
}

/** Such as "by Münzgasse, Neumarkt". Empty when the leg names no street. */
export function streetsLabel(leg: Leg | undefined): string {
  return leg?.streets.length ? `by ${leg.streets.join(', ')}` : '';
}

/** Each day, then each alternative. Days count from 1, and the walk itself is alternative 0. */
export function everyWalkOf(walk: Walk): { walk: Walk; day: number; alternative: number }[] {
  return [
    ...[walk, ...walk.laterDays].map((each, index) => ({ walk: each, day: index + 1, alternative: 0 })),
    ...walk.alternatives.map((each, index) => ({ walk: each, day: 1, alternative: index + 1 })),
  ];
}

/** Of every day, each once. One that not all days have says which. */
export function noticeMessages(walk: Walk): string[] {
  const days = [walk, ...walk.laterDays].map(({ notices }) => notices.map(({ message }) => message));
  const labeled = days.flatMap((messages, day) =>
    messages.map((message) =>
      days.every((other) => other.includes(message)) ? message : `Day ${day + 1}: ${message}`,
    ),
  );
  return [...new Set(labeled)];
}

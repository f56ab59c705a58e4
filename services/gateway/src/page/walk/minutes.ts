// A walk in whole minutes. Each is the difference of two readings of the clock, so they add up to its length.
import { type Stop, toSeconds, type Walk } from '@forage/api';
import { ZoneClock } from '@forage/time';
import { minutesLabel } from '../parts/wording.ts';
import { leaveTimeOf } from './stops.ts';

export interface LegMinutes {
  walking: number;
  waiting: number;
}

export function minutesBetween(from: Date, to: Date): number {
  return Math.floor(to.getTime() / 60_000) - Math.floor(from.getTime() / 60_000);
}

export function stayMinutes(stop: Stop): number {
  return minutesBetween(stop.arriveTime!, leaveTimeOf(stop));
}

export function legMinutes({ startTime, endTime, stops, legs }: Walk, index: number): LegMinutes {
  const setOut = index === 0 ? startTime! : leaveTimeOf(stops[index - 1]);
  const due = stops.at(index)?.arriveTime ?? endTime!;
  const reached = new Date(due.getTime() - 1000 * toSeconds(legs[index].waitDuration));
  return { walking: minutesBetween(setOut, reached), waiting: minutesBetween(reached, due) };
}

/** Unset unless the site's clocks change during the walk. */
export function clockChangeNote({ timeZone, startTime, endTime }: Walk): string | undefined {
  const [before, after] = [startTime!, endTime!].map((time) =>
    ZoneClock.of(timeZone).offsetSeconds(time.getTime() / 1000),
  );
  if (before === after) return undefined;
  const change = `${after > before ? 'forward' : 'back'} by ${minutesLabel(Math.abs(after - before) / 60)}`;
  return `The clocks go ${change} during this walk, and the times shown follow them.`;
}

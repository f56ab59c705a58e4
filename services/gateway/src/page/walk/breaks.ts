import type { NamedPoint, Wish, WishedBreak } from '../app/wish.ts';

const MINUTES_PER_DAY = 24 * 60;
/** A break takes a fifth of the time that is left for it, in quarters of an hour, and an hour at most. */
const [SHARE, STEP_MINUTES, MAX_MINUTES] = [0.2, 15, 60];

/** Adds a break in the middle of the time that is left after the others. She can then move it. */
export function withBreakAt(place: NamedPoint, { breaks, minutes }: Wish, startTime: string): WishedBreak[] {
  const start = minuteOfDay(startTime);
  const ends = breaks.map(
    (each) => ((minuteOfDay(each.time) - start + MINUTES_PER_DAY) % MINUTES_PER_DAY) + each.minutes,
  );
  const from = Math.max(0, ...ends);
  const inSteps = (count: number): number => STEP_MINUTES * Math.round(count / STEP_MINUTES);
  const length = Math.max(STEP_MINUTES, Math.min(MAX_MINUTES, inSteps(SHARE * (minutes - from))));
  const middle = inSteps(start + (from + minutes - length) / 2);
  const time = new Date(60_000 * middle).toISOString().slice(11, 16);
  return [...breaks, { time, minutes: length, place }];
}

function minuteOfDay(time: string): number {
  const [hour, minute] = time.split(':').map(Number);
  return 60 * hour + minute;
}

import type { Schedule } from './schedule.ts';

/** More than the margin that planned stays leave before a deadline. */
const SLACK_SECONDS = 1e-3;

/** Rounds planned stays to whole seconds, when everything else about the route is in whole seconds. */
export function roundStays(schedule: Schedule): void {
  if (!isInWholeSeconds(schedule)) return;
  const { count, stays, begins } = schedule;
  const whole = (seconds: number): number => Math.floor(seconds + SLACK_SECONDS);
  // Rounding the clock rather than each stay keeps every time inside the whole-second bounds it was in.
  for (let position = 0; position < count; position++) {
    stays[position] = whole(begins[position] + stays[position]) - whole(begins[position]);
  }
  schedule.time();
  schedule.score();
}

function isInWholeSeconds({ instance, count, order, legs }: Schedule): boolean {
  const { minStay, maxStay, windows } = instance;
  const seconds = [instance.budgetSeconds, ...legs.subarray(0, count + 1)];
  for (const place of order.subarray(0, count)) {
    seconds.push(minStay[place], maxStay[place]);
    for (let window = windows.first[place]; window < windows.first[place + 1]; window++) {
      seconds.push(windows.openSeconds[window], windows.closeSeconds[window]);
    }
  }
  return seconds.every((value) => value === Math.floor(value));
}

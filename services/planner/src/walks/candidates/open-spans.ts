import type { OpeningHours } from '@forage/guide';
import { SECONDS_PER_DAY, SECONDS_PER_HOUR, type ZoneClock } from '@forage/time';

/** A time during which a place is open, in seconds from the start of a walk. */
export interface Span {
  openSeconds: number;
  closeSeconds: number;
}

export const ALWAYS: Span[] = [{ openSeconds: 0, closeSeconds: Infinity }];

/** When nearly every museum and church lets visitors in. */
export const USUAL_HOURS: Pick<OpeningHours, 'timesOn'> = {
  timesOn: () => [[10 * SECONDS_PER_HOUR, 17 * SECONDS_PER_HOUR]],
};

/** In order, from a walk's start to beyond the longest walk's end. Spans that touch are joined. */
export function openSpans(
  hours: Pick<OpeningHours, 'timesOn'> | undefined,
  clock: ZoneClock,
  startEpochSeconds: number,
): Span[] {
  if (!hours) return ALWAYS;
  const today = Math.floor(clock.toWallSeconds(startEpochSeconds) / SECONDS_PER_DAY);
  const spans: Span[] = [];
  for (let day = today - 1; day <= today + 2; day++) {
    const fromStart = (seconds: number): number =>
      Math.max(0, clock.toEpochSeconds(day * SECONDS_PER_DAY + seconds) - startEpochSeconds);
    for (const [open, close] of hours.timesOn(day).toSorted(([a], [b]) => a - b)) {
      const span = { openSeconds: fromStart(open), closeSeconds: fromStart(close) };
      const last = spans.at(-1);
      if (last && span.openSeconds <= last.closeSeconds) {
        last.closeSeconds = Math.max(last.closeSeconds, span.closeSeconds);
      } else if (span.closeSeconds > span.openSeconds) spans.push(span);
    }
  }
  return spans;
}

export function whileBothOpen(first: Span[], second: Span[]): Span[] {
  if (second === ALWAYS) return first;
  return first
    .flatMap((one) =>
      second.map((other) => ({
        openSeconds: Math.max(one.openSeconds, other.openSeconds),
        closeSeconds: Math.min(one.closeSeconds, other.closeSeconds),
      })),
    )
    .filter(({ openSeconds, closeSeconds }) => closeSeconds > openSeconds);
}

/** The first span that still has room for a stay after an arrival. */
export function spanFor(spans: Span[], arriveSeconds: number, staySeconds: number): Span | undefined {
  return spans.find(
    ({ openSeconds, closeSeconds }) => Math.max(openSeconds, arriveSeconds) + staySeconds <= closeSeconds,
  );
}

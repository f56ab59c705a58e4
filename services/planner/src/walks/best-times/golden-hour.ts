import { LightPhase, type Notice, NoticeKind, type StartOption, type Walk } from '@forage/api';
import type { OpeningHours } from '@forage/guide';
import { phaseOf } from '@forage/sun';
import { openSpans, spanFor } from '../candidates/open-spans.ts';
import type { WalkContext } from '../request/context.ts';
import { type Day, timesOf } from '../request/day.ts';
import { asClockTime } from '../request/start-time.ts';

const STEP_SECONDS = 300;

/** Why no start of the day has a stop in the golden hour, where the sun or opening hours are the cause. */
export function goldenHourNotices(
  context: WalkContext,
  day: Day,
  options: StartOption[],
  { stops }: Walk,
): Notice[] {
  if (options.some(({ goldenStopCount }) => goldenStopCount > 0)) return [];
  const { sky, clock, model } = context;
  const times = timesOf({ ...day, fromEpochSeconds: day.startEpochSeconds }, STEP_SECONDS);
  const golden = times.filter((time) => phaseOf(sky.sunAt(time).altitudeDegrees) === LightPhase.GOLDEN_HOUR);
  const left = golden.filter((time) => time >= day.fromEpochSeconds);
  if (left.length === 0) {
    const sun = sky.sunAt(times[0]).altitudeDegrees > 0 ? 'well above' : 'well below';
    const message =
      golden.length > 0
        ? "Today's golden hour has passed."
        : `This day has no golden hour: the sun stays ${sun} the horizon.`;
    return [{ kind: NoticeKind.NO_GOLDEN_HOUR, message }];
  }

  const isClosed = (hours: OpeningHours | undefined): boolean => {
    const open = openSpans(hours, clock, day.startEpochSeconds);
    return left.every((time) => {
      const seconds = time - day.startEpochSeconds;
      return (spanFor(open, seconds, STEP_SECONDS)?.openSeconds ?? Infinity) > seconds;
    });
  };
  const areSpotsClosed = stops.some(({ spotId }) => isClosed(model.spotsById.get(spotId)?.hours));
  if (!isClosed(model.hours) && !areSpotsClosed) return [];
  const starts = left.filter((time) => !left.includes(time - STEP_SECONDS));
  const ends = left.filter((time) => !left.includes(time + STEP_SECONDS));
  const spans = starts.map((start, at) => `${asClockTime(start, clock)} to ${asClockTime(ends[at], clock)}`);
  const message = `Opening hours rule out the golden hour, which is from ${spans.join(' and from ')}.`;
  return [{ kind: NoticeKind.GOLDEN_HOUR_CLOSED, message }];
}

import type { Duration } from './generated/google/protobuf/duration.ts';

export function toDuration(seconds: number): Duration {
  const milliseconds = Math.round(seconds * 1000);
  return { seconds: Math.trunc(milliseconds / 1000), nanos: (milliseconds % 1000) * 1e6 };
}

/** An unset duration is zero. */
export function toSeconds(duration: Duration | undefined): number {
  return duration ? duration.seconds + duration.nanos / 1e9 : 0;
}

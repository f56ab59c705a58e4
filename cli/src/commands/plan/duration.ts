import { InvalidArgumentError } from 'commander';

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const DURATION = new RegExp(
  `^(?:${NUMBER}(?:hours?|hrs?|h))?(?:${NUMBER}(?:minutes?|mins?|m|(?<=h\\d\\d)$))?(?:${NUMBER}(?:seconds?|secs?|s))?$`,
);

/** Reads 90m, 1h30m, 1h30, 1.5h or "2 hours" as seconds. A bare number could be minutes or hours, so it is refused. */
export function parseDuration(text: string): number {
  const match = DURATION.exec(text.toLowerCase().replace(/(?<![\d ]) +| +(?![\d ])/g, ''));
  if (!match?.[0])
    throw new InvalidArgumentError('Give a duration with its unit, such as 90m, 1h30m or 1.5h.');
  const [, hours = 0, minutes = 0, seconds = 0] = match;
  return Math.min(+hours * 3600 + +minutes * 60 + +seconds, Number.MAX_SAFE_INTEGER / 1000);
}

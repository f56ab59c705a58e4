import { type Break, type Fields, toDuration } from '@forage/api';
import { InvalidArgumentError } from 'commander';
import { parsePoint } from '../../option-values.ts';
import { parseDuration } from './duration.ts';

const BREAK = /^(?:([^=@]+)=)?([^@]+)@([^@/]+)(?:\/([^@/]+))?$/;
/** No sight is called by numbers alone, so a faulty point is refused as one. */
const LIKE_A_POINT = /^[\d\s.,+-]+$/;

/** Reads `[NAME=]PLACE@TIME[/LENGTH]`, where the place is LAT,LON or a sight's id or name. */
export function collectBreak(text: string, earlier: Fields<Break>[] = []): Fields<Break>[] {
  const [, displayName, place, localTime, length] = Array.from(BREAK.exec(text) ?? [], (part) =>
    part?.trim(),
  );
  if (!place || (!length && LIKE_A_POINT.test(place))) {
    throw new InvalidArgumentError('Give a break as LAT,LON@12:30/1h, or a booked visit as SIGHT@14:00/45m.');
  }
  const where = LIKE_A_POINT.test(place) ? { location: parsePoint(place) } : { sight: place };
  const duration = length ? toDuration(parseDuration(length)) : undefined;
  return [...earlier, { ...where, localTime, duration, displayName }];
}

// A parade or a concert draws a crowd to a place for one day, and leaves nothing to photograph.
import type { Snapshot } from '@forage/api';
import { type Columns, groupBy } from '@forage/snapshot';
import { SECONDS_PER_HOUR } from '@forage/time';
import { SPOT_PARAMETERS } from './parameters.ts';
import type { Spot } from './spots.ts';

const { minContributors } = SPOT_PARAMETERS;
/** An evening's event runs on until then. */
const DAY_START_SECONDS = 5 * SECONDS_PER_HOUR;

/**
 * Where most of a spot's photographers came on one day, they count for no more than those of other days, of whom it
 * needs enough. A site whose photos are all of such days keeps its spots. Most popular first.
 */
export function withoutEvents(
  spots: Spot[],
  { photographers, takenDays, secondsOfDay }: Columns<Snapshot>,
): Spot[] {
  const dayOf = (row: number): number => takenDays[row] - Number(secondsOfDay[row] < DAY_START_SECONDS);
  const count = (rows: number[]): number => new Set(rows.map((row) => photographers[row])).size;
  const [days, eventDays] = [new Set<number>(), new Set<number>()];
  const lasting = spots.flatMap((spot) => {
    let busiest = { day: NaN, crowd: 0 };
    for (const [day, rows] of groupBy(spot.rows, dayOf)) {
      days.add(day);
      if (Number.isNaN(day) || rows.length <= busiest.crowd) continue;
      if (count(rows) > busiest.crowd) busiest = { day, crowd: count(rows) };
    }
    if (busiest.crowd < minContributors) return spot;
    const others = count(spot.rows.filter((row) => dayOf(row) !== busiest.day));
    if (others >= busiest.crowd) return spot;
    eventDays.add(busiest.day);
    return others < minContributors ? [] : { ...spot, support: Math.min(spot.support, 2 * others) };
  });
  if (lasting.length === 0 || eventDays.size >= days.size / 2) return spots;
  return lasting.sort((first, second) => second.support - first.support);
}

import { distanceMeters, type Point } from '@forage/geo';
import { SECONDS_PER_HOUR } from '@forage/time';
import type { ModelSight } from '../../sites/site-model.ts';
import { assessSpots, type Candidate } from '../candidates/candidates.ts';
import type { WalkContext } from '../request/context.ts';
import { neighborhoodsOf } from './neighborhoods.ts';

/** The sights that shape the neighborhoods. Each of the rest goes with the nearest of them. */
const LEADING = { perHour: 1.5, perDay: 3, most: 60 };
/** Beside appeal, which is about 1 at most: a required sight that is open, and a break that lies on the day's way. */
const PRIORITY = 1000;

/** For each sight that some day can visit, the first day that may. */
export async function shareSights(days: WalkContext[]): Promise<Map<ModelSight, number>> {
  const openByDay: Map<ModelSight, Candidate>[] = [];
  for (const day of days) {
    // Over several days a visitor strays as far as on one walk of their whole length.
    openByDay.push(bestViews(await assessSpots(day, days.length * day.budgetSeconds)));
  }
  const views = [...bestViews(openByDay.flatMap((open) => [...open.values()])).values()].sort(
    (first, second) => Number(second.required) - Number(first.required) || second.appeal - first.appeal,
  );
  const perDay = Math.max(LEADING.perDay, (LEADING.perHour * days[0].budgetSeconds) / SECONDS_PER_HOUR);
  const leading = views.slice(0, Math.min(LEADING.most, Math.ceil(perDay * days.length)));
  const groups = await neighborhoodsOf(
    leading.map(({ spot, appeal }) => ({ waypoint: spot, appeal })),
    days.length,
    days[0],
  );
  const groupOfLeading = leading.map((_, index) => groups.findIndex((group) => group.includes(index)));
  const groupAt = (point: Point): number => {
    const meters = leading.map(({ spot }) => distanceMeters(point, spot.location));
    return groupOfLeading[meters.indexOf(Math.min(...meters))];
  };

  const dayOfGroup = bestAssignment(
    groups.map((group, index) =>
      days.map(({ fixedStops }, day) => {
        const open = group.flatMap((at) => openByDay[day].get(leading[at].spot.sight) ?? []);
        const breaks = fixedStops.filter(({ waypoint }) => groupAt(waypoint.location) === index);
        const worth = open.reduce((sum, { appeal, required }) => sum + (required ? PRIORITY : appeal), 0);
        // All else equal, the best comes first.
        return (worth + PRIORITY * breaks.length) * (1 - day / PRIORITY);
      }),
    ),
  );
  const dayOfSight = new Map<ModelSight, number>();
  for (const { spot } of views) {
    const pause = days[0].pauseIfDue();
    if (pause) await pause;
    const day = dayOfGroup[groupAt(spot.location)];
    dayOfSight.set(
      spot.sight,
      openByDay[day].has(spot.sight) ? day : openByDay.findIndex((open) => open.has(spot.sight)),
    );
  }
  // A booked sight is seen on the day of its first booking.
  for (const [day, { fixedStops }] of [...days.entries()].reverse()) {
    for (const { entrance } of fixedStops) if (entrance) dayOfSight.set(entrance.sight, day);
  }
  return dayOfSight;
}

/** For each sight that can be visited, its required view or else its best. */
function bestViews(candidates: Candidate[]): Map<ModelSight, Candidate> {
  const best = new Map<ModelSight, Candidate>();
  const blocked = new Set(
    candidates.flatMap(({ spot, required, exclusion }) => (required && exclusion ? spot.sight : [])),
  );
  for (const candidate of candidates) {
    const { spot, required, appeal, exclusion } = candidate;
    const rival = best.get(spot.sight);
    if (exclusion || blocked.has(spot.sight) || rival?.required) continue;
    if (!rival || required || appeal > rival.appeal) best.set(spot.sight, candidate);
  }
  return best;
}

/** A column for each row, none twice, with the highest sum. A week has only 5,040 orders. */
function bestAssignment(scores: number[][]): number[] {
  let best = { sum: -Infinity, columns: [] as number[] };
  const extend = (columns: number[], sum: number): void => {
    if (columns.length === scores.length && sum > best.sum) best = { sum, columns };
    scores[columns.length]?.forEach((score, column) => {
      if (!columns.includes(column)) extend([...columns, column], sum + score);
    });
  };
  extend([], 0);
  return best.columns;
}

// Divides a site among several days: one tour through the leading sights, cut into stretches of equal effort.
import type { Waypoint } from '../../travel/terrain.ts';
import type { WalkContext } from '../request/context.ts';
import { search } from '../search/optimal-strategy.ts';
import { travelMatrix } from '../search/walk-problem.ts';

/** Of a day, about this much goes to stays, which the sights share by their appeal. */
const STAY_SHARE = 0.6;
/** A day need not reach every sight of its stretch, so the walking counts for less. */
const WALKING_WEIGHT = 0.2;
/** Parting two sights within about these seconds of each other is as bad as a day that is this share too full. */
const CLOSE_CUT = { seconds: 300, dayShare: 0.4 };

export interface LeadingSight {
  waypoint: Waypoint;
  appeal: number;
}

/** Up to `dayCount` groups of the sights' indices. Each is a stretch of one tour, and so one part of the site. */
export async function neighborhoodsOf(
  sights: LeadingSight[],
  dayCount: number,
  context: WalkContext,
): Promise<number[][]> {
  if (sights.length <= dayCount) return sights.map((_, index) => [index]);
  const { start, end, budgetSeconds } = context;
  const hotel = sights.length;
  const matrix = await travelMatrix(context, [...sights.map(({ waypoint }) => waypoint), start]);
  const travelSeconds = matrix.map((seconds) => Math.min(seconds, budgetSeconds));
  const leg = (from: number, to: number): number => travelSeconds[from * (hotel + 1) + to];
  const { visits } = await search(
    {
      places: Array.from({ length: hotel + 1 }, () => ({ prize: 0, minStaySeconds: 0, required: true })),
      travelSeconds,
      startPlace: hotel,
      endPlace: hotel,
      budgetSeconds: (hotel + 1) * budgetSeconds,
      costPerSecond: 1,
    },
    context,
  );
  const tour = visits.map(({ place }) => place);
  const secondsPerAppeal =
    (STAY_SHARE * dayCount * budgetSeconds) / (sights.reduce((sum, { appeal }) => sum + appeal, 0) || 1);

  let best = { cost: Infinity, stretches: [tour] };
  for (const first of tour.keys()) {
    await context.pauseIfDue();
    const order = [...tour.slice(first), ...tour.slice(0, first)];
    const [walked, stayed] = [[0], [0]];
    for (const [at, sight] of order.entries()) {
      walked.push(walked[at] + leg(sight, order[at + 1] ?? hotel));
      stayed.push(stayed[at] + secondsPerAppeal * sights[sight].appeal);
    }
    // Squares favor days that are alike. Walking is apart, or a long way to little would pass for a full day.
    const cut = cheapestCut(order, dayCount, (from, last) => {
      const walkSeconds =
        leg(hotel, order[from]) + walked[last] - walked[from] + (end ? leg(order[last], hotel) : 0);
      const closeness = Math.exp(-leg(order[last], order[(last + 1) % order.length]) / CLOSE_CUT.seconds);
      const cutCost = closeness * (CLOSE_CUT.dayShare * budgetSeconds) ** 2;
      return (stayed[last + 1] - stayed[from]) ** 2 + WALKING_WEIGHT * walkSeconds ** 2 + cutCost;
    });
    if (cut.cost < best.cost) best = cut;
  }
  return best.stretches;
}

/** Into `count` stretches that are not empty, by dynamic programming. */
function cheapestCut(
  order: number[],
  count: number,
  costOf: (from: number, last: number) => number,
): { cost: number; stretches: number[][] } {
  let best = order.map((_, last) => ({ cost: costOf(0, last), starts: [0] }));
  for (let part = 1; part < count; part++) {
    const before = best;
    best = order.map((_, last) => {
      let [cost, start] = [Infinity, 1];
      for (let from = 1; from <= last; from++) {
        const total = before[from - 1].cost + costOf(from, last);
        if (total < cost) [cost, start] = [total, from];
      }
      return { cost, starts: [...before[start - 1].starts, start] };
    });
  }
  const { cost, starts } = best.at(-1)!;
  return { cost, stretches: starts.map((from, part) => order.slice(from, starts[part + 1])) };
}

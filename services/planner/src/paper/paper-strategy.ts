import { PaperSettings } from '@forage/api';
import { Random } from '@forage/random';
import { SETUP_SECONDS } from '../sites/site-model.ts';
import type { Outing } from '../walks/outing.ts';
import { timetableOf } from '../walks/timetable.ts';
import { legSeconds, type Plan, type WalkProblem } from '../walks/walk-problem.ts';
import { annealOrder } from './annealing.ts';
import { optimalStaySeconds } from './marginal-value.ts';
import { profitability } from './profitability.ts';

const SEED = 1;

/** Algorithm 1: adds spots by profitability until one breaks the budget. Unlike the paper, it takes that one back. */
export function planAsInPaper(problem: WalkProblem, outing: Outing): Plan {
  const settings = outing.request.paperSettings ?? PaperSettings.create();
  const random = new Random(settings.randomSeed ?? SEED);
  const profitabilityOf = profitability(outing.model.spots, settings);
  const scores = problem.candidates.map(({ spot }) =>
    settings.randomSeed === undefined ? profitabilityOf(spot) : random.next(),
  );
  const ranked = [...scores.keys()].sort((first, second) => scores[second] - scores[first]);

  let plan: Plan = { order: [], stays: [] };
  for (const place of ranked) {
    const order = annealOrder(problem, [...plan.order, place], random);
    const stays = staysAlong(problem, order, settings);
    if (timetableOf(problem, { order, stays }).endSeconds > problem.budgetSeconds) break;
    plan = { order, stays };
  }
  return plan;
}

/** No stay is longer than the budget would allow if it were the only one, so the first spot always fits. */
function staysAlong(problem: WalkProblem, order: number[], { meanStays }: PaperSettings): number[] {
  return order.map((place, position) => {
    const { spot, minStaySeconds, maxStaySeconds, walkSeconds } = problem.candidates[place];
    const longest = Math.min(maxStaySeconds, problem.budgetSeconds - walkSeconds);
    const mean = Math.max(minStaySeconds, SETUP_SECONDS + Math.round(spot.meanStaySeconds));
    const reachSeconds = legSeconds(problem, order[position - 1] ?? problem.startPlace, place);
    return meanStays
      ? Math.min(mean, longest)
      : optimalStaySeconds(spot.curve, reachSeconds, minStaySeconds, longest);
  });
}

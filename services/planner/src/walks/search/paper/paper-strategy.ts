import { PaperSettings, SETUP_SECONDS } from '@forage/api';
import { Random } from '@forage/random';
import type { WalkContext } from '../../request/context.ts';
import { planOf, search } from '../optimal-strategy.ts';
import type { Plan, WalkStrategy } from '../strategy.ts';
import { timetableOf } from '../timetable.ts';
import { legSeconds, type WalkProblem } from '../walk-problem.ts';
import { annealOrder } from './annealing.ts';
import { optimalStaySeconds } from './marginal-value.ts';
import { profitability } from './profitability.ts';

const SEED = 1;

/** Algorithm 1: adds spots by profitability until one breaks the budget. Unlike the paper, it takes that one back. */
export const PAPER_STRATEGY: WalkStrategy = {
  async choose(problem, context, { factors } = {}) {
    const settings = context.request.paperSettings ?? PaperSettings.create();
    const random = new Random(settings.randomSeed ?? SEED);
    const profitabilityOf =
      settings.randomSeed === undefined
        ? profitability(context.model.spots, settings, context)
        : () => random.next();
    const scores = problem.candidates.map(
      ({ spot }, place) => profitabilityOf(spot) * (factors?.[place] ?? 1),
    );
    const ranked = [...scores.keys()].sort((first, second) => scores[second] - scores[first]);

    let plan = await requiredOnly(problem, context);
    for (const place of ranked.filter((each) => !problem.places[each].required)) {
      if (plan.order.length === problem.maxVisits) break;
      await context.pauseIfDue();
      const longer = withStays(problem, context, annealOrder(problem, [...plan.order, place], random));
      const timetable = timetableOf(problem, longer);
      // The paper knows no opening hours. A spot that they rule out is passed over, and ends nothing.
      if (!timetable) continue;
      if (timetable.endSeconds <= problem.budgetSeconds) plan = longer;
      else if (timetable.stops.every(({ waitSeconds }) => waitSeconds === 0)) break;
    }
    return plan;
  },

  follow: followOrder,
};

function followOrder(problem: WalkProblem, context: WalkContext, order: number[]): Plan | undefined {
  const plan = withStays(problem, context, order);
  const keepsRules =
    order.length <= (problem.maxVisits ?? Infinity) &&
    problem.places.every(({ required }, place) => !required || order.includes(place)) &&
    (timetableOf(problem, plan)?.endSeconds ?? Infinity) <= problem.budgetSeconds;
  return keepsRules ? plan : undefined;
}

/** The paper has no required spots either, so the default search finds an order in which they fit. */
async function requiredOnly(problem: WalkProblem, context: WalkContext): Promise<Plan> {
  const size = problem.places.filter(({ required }) => required).length;
  if (size === 0) return { order: [], stays: [] };
  const plan = planOf(await search({ ...problem, maxVisits: size }, context));
  return followOrder(problem, context, plan.order) ?? plan;
}

/** No stay is longer than the budget would allow if it were the only one, so the first spot always fits. */
function withStays(problem: WalkProblem, { request }: WalkContext, order: number[]): Plan {
  const stays = order.map((place, position) => {
    const stop = problem.stops[place];
    if (!('spot' in stop)) return stop.staySeconds;
    const { spot, minStaySeconds, maxStaySeconds, backSeconds } = stop;
    const [alone] = timetableOf(problem, { order: [place], stays: [minStaySeconds] })!.stops;
    const longest = Math.min(maxStaySeconds, problem.budgetSeconds - alone.beginSeconds - backSeconds);
    if (request.paperSettings?.meanStays) {
      return Math.max(minStaySeconds, Math.min(longest, SETUP_SECONDS + Math.round(spot.meanStaySeconds)));
    }
    const reachSeconds = legSeconds(problem, order[position - 1] ?? problem.startPlace, place);
    return optimalStaySeconds(spot.curve, reachSeconds, minStaySeconds, longest);
  });
  return { order, stays };
}

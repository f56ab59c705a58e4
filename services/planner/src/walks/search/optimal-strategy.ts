import { defaultIterations, evaluate, type Problem, type Route, solveInSteps } from '@forage/orienteering';
import type { WalkContext } from '../request/context.ts';
import { priceOfStop } from './prices.ts';
import type { Bias, Plan, WalkStrategy } from './strategy.ts';
import type { WalkProblem } from './walk-problem.ts';

const SEED = 1;
/** A small site's walk is an easier problem than the solver's default effort allows for. */
const ITERATIONS = { least: 100, perPlace: 5.5, easyPlaces: 15 };

/** Chooses spots, order and stays together. */
export const OPTIMAL_STRATEGY: WalkStrategy = {
  async choose(problem, context, bias = {}) {
    const { factors } = bias;
    const places = problem.places.map((place, index) => ({
      ...place,
      prize: place.prize * (factors?.[index] ?? 1),
    }));
    const biased = { ...problem, places };
    // Where the best views are played down, lesser ones must be worth a stop.
    const costPerVisit = factors
      ? Math.min(problem.costPerVisit!, priceOfStop(biased, context))
      : problem.costPerVisit;
    let plan = planOf(await search({ ...biased, costPerVisit }, context, bias));
    if (factors) plan = { ...this.follow(problem, context, plan.order)!, cutShort: plan.cutShort };
    return plan.order.some((place) => problem.candidates[place]) ? plan : bestSingleStop(problem, context);
  },

  follow(problem, _, order) {
    const route = evaluate(problem, order);
    return route && planOf(route);
  },
};

/** Nothing is worth its time, but whoever asks for a walk would rather see one spot than none. */
async function bestSingleStop(problem: WalkProblem, context: WalkContext): Promise<Plan> {
  const maxVisits = 1 + problem.stops.length - problem.candidates.length;
  return planOf(
    await search({ ...problem, costPerSecond: 0, costPerVisit: 0, costPerReturn: 0, maxVisits }, context),
  );
}

/** Runs the solver at the request's effort, and lets other calls through meanwhile. */
export async function search(
  problem: Problem,
  { request, answerByMs, pauseIfDue }: WalkContext,
  { initialOrder, effortShare = 1 }: Bias = {},
): Promise<Route> {
  const enough = Math.max(
    ITERATIONS.least,
    ITERATIONS.perPlace * (problem.places.length - ITERATIONS.easyPlaces),
  );
  const steps = solveInSteps(problem, {
    seed: SEED,
    iterations: Math.ceil(effortShare * (request.effort ?? 1) * Math.min(enough, defaultIterations(problem))),
    initialOrder,
    shouldStop: answerByMs < Infinity ? () => Date.now() >= answerByMs : undefined,
  });
  for (;;) {
    const pause = pauseIfDue();
    if (pause) await pause;
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function planOf({ visits, cutShort }: Route): Plan {
  return {
    order: visits.map(({ place }) => place),
    stays: visits.map(({ staySeconds }) => staySeconds),
    cutShort,
  };
}

import { defaultIterations, evaluate, type Problem, type Route, solve } from '@forage/orienteering';
import type { WalkContext } from '../request/context.ts';
import type { Bias, Plan, WalkStrategy } from './strategy.ts';

const SEED = 1;

/** Chooses spots, order and stays together. */
export const OPTIMAL_STRATEGY: WalkStrategy = {
  choose(problem, context, bias = {}) {
    const { factors } = bias;
    const places = problem.places.map((place, index) => ({
      ...place,
      prize: place.prize * (factors?.[index] ?? 1),
    }));
    let plan = planOf(search({ ...problem, places }, context, bias));
    if (factors) plan = { ...this.follow(problem, context, plan.order)!, cutShort: plan.cutShort };
    return plan.order.length > 0 ? plan : bestSingleStop(problem, context);
  },

  follow(problem, _, order) {
    const route = evaluate(problem, order);
    return route && planOf(route);
  },
};

/** Nothing is worth its time, but whoever asks for a walk would rather see one spot than none. */
function bestSingleStop(problem: Problem, context: WalkContext): Plan {
  return planOf(search({ ...problem, costPerSecond: 0, maxVisits: 1 }, context, {}));
}

function search(
  problem: Problem,
  { request, answerByMs }: WalkContext,
  { initialOrder, effortShare = 1 }: Bias,
): Route {
  return solve(problem, {
    seed: SEED,
    iterations: Math.ceil(effortShare * (request.effort ?? 1) * defaultIterations(problem)),
    initialOrder,
    shouldStop: answerByMs < Infinity ? () => Date.now() >= answerByMs : undefined,
  });
}

function planOf({ visits, cutShort }: Route): Plan {
  return {
    order: visits.map(({ place }) => place),
    stays: visits.map(({ staySeconds }) => staySeconds),
    cutShort,
  };
}

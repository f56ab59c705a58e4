import { Random } from '@forage/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EndUnreachableError, evaluate, RequiredPlacesDoNotFitError, solve } from '../src/index.ts';
import { problems, randomProblem, RUNS } from './problems.ts';
import { allOrders, hasRequired, keptShare, shortestStay, visitable, walk } from './reference.ts';

function attempt(problem, options = { seed: 1 }) {
  try {
    return { route: solve(problem, options) };
  } catch (error) {
    if (error instanceof EndUnreachableError || error instanceof RequiredPlacesDoNotFitError)
      return { error };
    throw error;
  }
}

const orderOf = (route) => route.visits.map((visit) => visit.place);
const quickest = (problem, orders) => Math.min(...orders.map((order) => walk(problem, order).endSeconds));

describe('against exhaustive search', () => {
  it('finds the best order, and fails only when there is none', () => {
    let misses = 0;
    fc.assert(
      fc.property(problems(7), (problem) => {
        const feasible = [...allOrders(problem)].filter(
          (order) => hasRequired(problem, order) && walk(problem, order).endSeconds <= problem.budgetSeconds,
        );
        const { route } = attempt(problem, { seed: 1, iterations: 3000 });
        expect(route !== undefined).toBe(feasible.length > 0);
        fc.pre(route !== undefined);
        const best = Math.max(...feasible.map((order) => evaluate(problem, order).value));
        // The search compares stays before they are rounded to whole seconds.
        const tolerance = problem.places.some((place) => place.gain) ? 0.002 : 1e-9;
        const enough = best - tolerance * (Math.abs(best) + 1);
        if (route.value >= enough) return;
        // A heuristic may miss now and then, but no route may be out of its reach.
        misses++;
        expect(solve(problem, { seed: 2, iterations: 30_000 }).value).toBeGreaterThanOrEqual(enough);
      }),
      RUNS,
    );
    expect(misses).toBeLessThanOrEqual(RUNS.numRuns / 100);
  });

  it.each([1102, 2021, 2200, 2462, 3663])(
    'finds a narrow way through the required places (seed %i)',
    (seed) => {
      const features = new Set(['required', 'noWays', 'windows', 'secondWindows', 'asymmetric']);
      const drawn = randomProblem(7, features, new Random(seed));
      const places = drawn.places.map((place, index) => ({
        ...place,
        required: place.required || (seed + index) % 3 === 0,
      }));
      const problem = { ...drawn, places };
      const order = orderOf(solve(problem, { seed: 1 }));
      expect(hasRequired(problem, order)).toBe(true);
      expect(walk(problem, order).endSeconds).toBeLessThanOrEqual(problem.budgetSeconds);
    },
  );

  it('says exactly how long the end or the required places need', () => {
    fc.assert(
      fc.property(problems(6, { always: ['required'] }), (roomy) => {
        const problem = { ...roomy, budgetSeconds: 50 };
        const { error } = attempt(problem);
        fc.pre(error !== undefined);
        const orders = [...allOrders(problem)];
        const toEnd = quickest(problem, orders);
        const throughAll = quickest(
          problem,
          orders.filter((order) => hasRequired(problem, order)),
        );
        expect(error).toBeInstanceOf(toEnd > 50 ? EndUnreachableError : RequiredPlacesDoNotFitError);
        expect(error.neededSeconds).toBeCloseTo(toEnd > 50 ? toEnd : throughAll, 6);
      }),
      RUNS,
    );
  });
});

describe('any route', () => {
  const solved = (features, check) =>
    fc.assert(
      fc.property(problems(60, features), fc.nat(300), (problem, iterations) => {
        const options = { seed: iterations, iterations };
        const { route } = attempt(problem, options);
        fc.pre(route !== undefined);
        check(problem, route, options);
      }),
      RUNS,
    );

  it('keeps every rule, and its times and worths add up', () => {
    solved({}, (problem, route) => {
      const order = orderOf(route);
      expect(visitable(problem).filter((place) => order.includes(place))).toHaveLength(order.length);
      expect(order.length).toBeLessThanOrEqual(problem.maxVisits ?? Infinity);
      expect(hasRequired(problem, order)).toBe(true);
      const expected = walk(
        problem,
        order,
        route.visits.map((visit) => visit.staySeconds),
      );
      expect(route.endSeconds).toBe(expected.endSeconds);
      expect(route.endSeconds).toBeLessThanOrEqual(problem.budgetSeconds);
      expect(route.value).toBeCloseTo(expected.value, 9);
      expect(route.visits).toEqual(
        expected.visits.map((visit) => ({ ...visit, worth: expect.closeTo(visit.worth, 9) })),
      );
      for (const { place, staySeconds } of route.visits) {
        expect(staySeconds).toBeGreaterThanOrEqual(shortestStay(problem, place));
        expect(staySeconds).toBeLessThanOrEqual(problem.places[place].maxStaySeconds ?? Infinity);
      }
    });
  });

  it('is in whole seconds when the problem is', () => {
    solved({ always: ['curves'], never: ['fractions'] }, (_, route) => {
      const times = route.visits.flatMap((visit) => [
        visit.arriveSeconds,
        visit.beginSeconds,
        visit.staySeconds,
      ]);
      expect([...times, route.endSeconds].filter((seconds) => !Number.isInteger(seconds))).toEqual([]);
    });
  });

  it('comes out the same twice, and the same from evaluate', () => {
    solved({}, (problem, route, options) => {
      expect(solve(problem, { ...options, timeLimitMs: 1e9 })).toEqual(route);
      expect(evaluate(problem, orderOf(route))).toEqual(route);
    });
  });

  it('is no worse than the order it starts from', () => {
    solved({}, (problem, route) => {
      const again = solve(problem, { seed: 0, iterations: 5, initialOrder: orderOf(route) });
      expect(again.value).toBeGreaterThanOrEqual(route.value);
    });
  });

  it('ends every stay that is inside its bounds at the marginal rate', () => {
    solved({ always: ['curves', 'fractions'], never: ['windows', 'timeFactors'] }, (problem, route) => {
      expect(route.marginalRate).toBeGreaterThanOrEqual(problem.costPerSecond ?? 0);
      for (const { place, staySeconds } of route.visits) {
        const { prize, gain, maxStaySeconds = Infinity } = problem.places[place];
        if (staySeconds <= shortestStay(problem, place) || staySeconds >= maxStaySeconds) continue;
        const slope = prize * keptShare(problem, orderOf(route), place) * gain.alpha;
        const rate = slope / (staySeconds - (problem.setupSeconds ?? 0) + gain.betaSeconds);
        expect(rate).toBeCloseTo(route.marginalRate, 9);
      }
    });
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate } from '../src/index.ts';
import { onALine, problems, RUNS } from './problems.ts';
import { shortestStay, visitable, walk } from './reference.ts';

const gain = { alpha: 1, betaSeconds: 10, gamma: 0 };
const staysOf = (route) => route.visits.map((visit) => visit.staySeconds);

/** The best value over all stays in whole seconds, by dynamic programming over the time of leaving. */
function bestValue(problem, order) {
  let plans = [[]];
  for (const [position, place] of order.entries()) {
    const byLeaving = new Map();
    const soFar = { ...problem, endPlace: undefined, costPerSecond: 0 };
    const longest = Math.min(problem.places[place].maxStaySeconds ?? Infinity, problem.budgetSeconds);
    for (const plan of plans) {
      for (let stay = shortestStay(problem, place); stay <= longest; stay++) {
        const { endSeconds, value } = walk(soFar, order.slice(0, position + 1), [...plan, stay]);
        if (endSeconds > problem.budgetSeconds) break;
        if (value > (byLeaving.get(endSeconds)?.value ?? -Infinity))
          byLeaving.set(endSeconds, { value, plan: [...plan, stay] });
      }
    }
    plans = [...byLeaving.values()].map(({ plan }) => plan);
  }
  const routes = plans.map((plan) => walk(problem, order, plan));
  return Math.max(
    ...routes.filter((route) => route.endSeconds <= problem.budgetSeconds).map((route) => route.value),
  );
}

describe('evaluate', () => {
  it('plans the best stays for fixed prizes, binding windows included', () => {
    const features = {
      always: ['curves', 'windows'],
      never: ['fractions', 'timeFactors', 'overlaps', 'required', 'cap', 'noWays'],
    };
    fc.assert(
      fc.property(problems(5, features), (problem) => {
        const order = visitable(problem);
        const route = evaluate(problem, order);
        expect(route !== undefined).toBe(walk(problem, order).endSeconds <= problem.budgetSeconds);
        fc.pre(route !== undefined && order.length > 1);
        // Rounding to whole seconds may misplace one second.
        expect(bestValue(problem, order) - route.value).toBeLessThan(0.02);
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 4 },
    );
  });

  it('stretches a stay rather than wait, and cuts it to catch a window', () => {
    const problem = (openSeconds, closeSeconds) =>
      onALine(
        [10, 20],
        [
          { prize: 1, gain },
          { prize: 1, gain, windows: [{ openSeconds, closeSeconds }] },
        ],
        { budgetSeconds: 240 },
      );
    expect(staysOf(evaluate(problem(0, 240), [1, 2]))).toEqual([100, 100]);
    expect(staysOf(evaluate(problem(170, 240), [1, 2]))).toEqual([150, 50]);
    expect(staysOf(evaluate(problem(0, 50), [1, 2]))).toEqual([30, 170]);
  });

  it('lets an early window go when hurrying costs more than waiting', () => {
    const windows = [
      { openSeconds: 150, closeSeconds: 200 },
      { openSeconds: 0, closeSeconds: 21 },
    ];
    const problem = onALine(
      [10, 20],
      [
        { prize: 1, gain },
        { prize: 1, gain, windows },
      ],
      { budgetSeconds: 240 },
    );
    expect(staysOf(evaluate(problem, [1, 2]))).toEqual([130, 70]);
  });

  it('scores given stays: set-up time, interpolated factors, overlaps and the cost of time', () => {
    const places = [{ prize: 4, gain, prizeByTime: [1, 0.5] }, { prize: 2 }, { prize: 1 }];
    const overlaps = [
      { first: 2, second: 1, share: 0.25 },
      { first: 2, second: 3, share: 0.5 },
      { first: 1, second: 3, share: 0.5 },
    ];
    const problem = onALine([10, 20, 30], places, {
      budgetSeconds: 200,
      timeStepSeconds: 20,
      setupSeconds: 5,
      costPerSecond: 0.01,
      overlaps,
    });
    const route = evaluate(problem, [1, 2, 3], [45, 5, 5]);
    const worths = [4 * 0.75 * Math.log(45 - 5 + 10), 2 * 0.75, 1 * 0.5 * 0.5];
    expect(route.visits.map((visit) => visit.worth)).toEqual(worths);
    expect(route.value).toBeCloseTo(worths[0] + worths[1] + worths[2] - 0.01 * 115, 12);
    expect(route.marginalRate).toBeCloseTo((4 * 0.75) / 50, 12);
  });

  it.each([
    ['over budget', [1, 3], undefined],
    ['without a required place', [2], undefined],
    ['with a place twice', [1, 1], undefined],
    ['through the start', [1, 0], undefined],
    ['past a window', [1, 2], [30, 0]],
    ['with too short a stay', [1], [4]],
    ['with too long a stay', [1], [41]],
    ['with too many visits', [1, 2, 4], undefined],
  ])('refuses an order %s', (_, order, stays) => {
    const places = [
      { prize: 1, required: true, minStaySeconds: 5, maxStaySeconds: 40 },
      { prize: 1, windows: [{ openSeconds: 0, closeSeconds: 30 }] },
      { prize: 1 },
      { prize: 1 },
    ];
    const problem = onALine([10, 20, 60, 5], places, { budgetSeconds: 100, maxVisits: 2 });
    expect(evaluate(problem, [1, 2])).toBeDefined();
    expect(evaluate(problem, order, stays)).toBeUndefined();
  });
});

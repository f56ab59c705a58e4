import { Random } from '@forage/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate } from '../src/index.ts';
import { Instance } from '../src/model/instance.ts';
import { SearchPart } from '../src/model/search-part.ts';
import { Tour } from '../src/model/tour.ts';
import { BlockExchange } from '../src/moves/block-exchange.ts';
import { NO_PLACE, Replacement } from '../src/moves/replacement.ts';
import { LocalChange } from '../src/operators/local-change.ts';
import { HeldSchedule } from '../src/schedule/held-schedule.ts';
import { Schedule } from '../src/schedule/schedule.ts';
import { StayPlanner } from '../src/schedule/stay-planner.ts';
import { onALine, problems, RUNS } from './problems.ts';
import { hasRequired, visitable, walk } from './reference.ts';

function hold(problem, order) {
  const instance = new Instance(problem);
  const tour = new Tour(instance);
  tour.load(order);
  const schedule = Schedule.of(instance, order);
  const planner = new StayPlanner(schedule);
  planner.plan();
  const held = new HeldSchedule(instance);
  held.load(schedule, planner.meanMarginalRate);
  return { tour, held };
}

/** With fixed stays, time to spare and prizes that change in a straight line, an estimate is exact. */
function forAnyLinearTour(check) {
  const never = ['noWays', 'windows', 'curves', 'overlaps', 'groups', 'cap'];
  fc.assert(
    fc.property(problems(12, { never }), fc.nat(), (tight, seed) => {
      const random = new Random(seed);
      const problem = {
        ...tight,
        budgetSeconds: 100_000,
        timeStepSeconds: 10_000,
        places: tight.places.map((place) => ({
          ...place,
          prizeByTime: [random.between(0.2, 2), random.between(0.2, 2)],
        })),
      };
      const order = visitable(problem);
      random.shuffle(order);
      const outside = order.pop();
      fc.pre(order.length > 1);
      const lossOf = (other) => walk(problem, order).value - walk(problem, other).value;
      check({ ...hold(problem, order), order, outside, lossOf, random });
    }),
    RUNS,
  );
}

describe('a held schedule', () => {
  it('prices a block exchange', () => {
    forAnyLinearTour(({ tour, held, order, lossOf, random }) => {
      const [from, last, alsoLast] = [0, 1, 2]
        .map(() => random.index(order.length))
        .toSorted((a, b) => a - b);
      const [middle, to] = [last + 1, alsoLast + 1];
      const reversed = ['neither', 'first', 'second'][random.index(3)];
      const block = (name, begin, end) =>
        reversed === name ? order.slice(begin, end).toReversed() : order.slice(begin, end);
      const expected = order.toSpliced(
        from,
        to - from,
        ...block('second', middle, to),
        ...block('first', from, middle),
      );
      const exchange = Object.assign(new BlockExchange(held), { from, middle, to, reversed });
      expect(exchange.evaluate(tour, Infinity)).toBeCloseTo(lossOf(expected), 9);
      exchange.apply(tour);
      expect(tour.toOrder()).toEqual(expected);
    });
  });

  it.each(['adding', 'removing', 'swapping', 'moving'])('prices %s a visit, at its best cut', (kind) => {
    forAnyLinearTour(({ tour, held, order, outside, lossOf, random }) => {
      const leaving = kind === 'adding' ? NO_PLACE : order[random.index(order.length)];
      const joining = { adding: outside, removing: NO_PLACE, swapping: outside, moving: leaving }[kind];
      const rest = order.filter((place) => place !== leaving);
      const results = (
        joining === NO_PLACE ? [rest] : [...rest, 0].map((_, at) => rest.toSpliced(at, 0, joining))
      ).filter((other) => other.join() !== order.join());
      const least = Math.min(...results.map(lossOf));
      const replacement = new Replacement(held);
      expect(replacement.evaluate(tour, leaving, joining, Infinity)).toBeCloseTo(least, 9);
      replacement.apply(tour);
      expect(lossOf(tour.toOrder())).toBeCloseTo(least, 9);
    });
  });

  it('prices a delay by its cut, nearer to what planning the stays again finds than one price does', () => {
    const gain = { alpha: 1, betaSeconds: 60, gamma: 0 };
    const lights = [
      [1, 1],
      [1.3, 0.7],
      [0.7, 1.3],
      [1.2, 0.8],
    ];
    const problem = onALine(
      [100, 200, 300, 400],
      lights.map((prizeByTime) => ({ prize: 1, gain, prizeByTime })),
      { budgetSeconds: 4000, timeStepSeconds: 6000 },
    );
    const stops = [0, 1, 2, 3, 4, 0];
    const order = stops.slice(1, -1);
    const { held } = hold(problem, order);
    const errors = { byCut: 0, atOnePrice: 0 };
    for (let cut = 0; cut <= order.length; cut++) {
      const leg = 5 * stops[cut] + stops[cut + 1];
      const travelSeconds = problem.travelSeconds.with(leg, problem.travelSeconds[leg] + 40);
      const loss = evaluate(problem, order).value - evaluate({ ...problem, travelSeconds }, order).value;
      errors.byCut += Math.abs(held.costOfTime(40) + 40 * held.shiftPrices[cut] - loss);
      errors.atOnePrice += Math.abs(held.costOfTime(40) - loss);
    }
    expect(errors.byCut).toBeLessThan(errors.atOnePrice / 2);
  });
});

describe('a local change', () => {
  const allPlaces = (problem, change) => ({
    ...problem,
    places: problem.places.map((place) => ({ ...place, ...change })),
  });

  it.each([
    ['any problem', (problem) => problem],
    ['no prizes', (problem) => allPlaces(problem, { prize: 0 })],
    ['a cap of one visit', (problem) => ({ ...problem, maxVisits: 1 })],
    [
      'no budget, and legs and stays that take no time',
      (problem) => ({
        ...allPlaces(problem, { minStaySeconds: 0, maxStaySeconds: 0 }),
        travelSeconds: problem.travelSeconds.map((seconds) => (seconds < Infinity ? 0 : seconds)),
        budgetSeconds: 0,
      }),
    ],
  ])('leaves a whole tour with its required places and within its cap, given %s', (_, vary) => {
    let changeCount = 0;
    fc.assert(
      fc.property(problems(10).map(vary), fc.nat(), (problem, seed) => {
        const random = new Random(seed);
        const order = visitable(problem).filter(
          (place) => problem.places[place].required || random.next() < 0.4,
        );
        fc.pre(evaluate(problem, order) !== undefined);
        const { tour, held } = hold(problem, order);
        const { instance } = tour;
        if (!new LocalChange(new SearchPart({ instance, random }), held).run(tour, 100)) return;
        changeCount++;
        const changed = tour.toOrder();
        const afresh = new Tour(instance);
        afresh.load(changed);
        expect(visitable(problem).filter((place) => changed.includes(place))).toHaveLength(tour.count);
        expect([tour.visited, tour.legAfter]).toEqual([afresh.visited, afresh.legAfter]);
        expect(tour.busySeconds).toBeCloseTo(afresh.busySeconds, 6);
        expect(hasRequired(problem, changed)).toBe(true);
        expect(tour.count).toBeLessThanOrEqual(problem.maxVisits ?? Infinity);
      }),
      RUNS,
    );
    expect(changeCount).toBeGreaterThan(RUNS.numRuns / 10);
  });
});

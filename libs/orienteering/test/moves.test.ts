import { Random } from '@forage/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Instance } from '../src/model/instance.ts';
import { Tour } from '../src/model/tour.ts';
import { Insertion } from '../src/moves/insertion.ts';
import { Removal } from '../src/moves/removal.ts';
import { Reversal } from '../src/moves/reversal.ts';
import { onALine, problems, RUNS } from './problems.ts';
import { visitable, walk } from './reference.ts';

/** Checks a move on tours through a random part of the places. `outside` is a place that they leave out. */
function forAnyTour(features, check) {
  const never = ['noWays', 'fractions', ...(features.includes('windows') ? [] : ['windows'])];
  fc.assert(
    fc.property(problems(12, { always: features, never }), fc.nat(), (tight, seed) => {
      const problem = { ...tight, budgetSeconds: 5000 };
      const random = new Random(seed);
      const places = visitable(problem);
      random.shuffle(places);
      const outside = places.pop();
      const order = places.slice(random.index(places.length));
      fc.pre(order.length > 0 && walk(problem, order).endSeconds < Infinity);
      const tour = new Tour(new Instance(problem));
      tour.load(order);
      const cuts = [0, 1, 2].map(() => random.index(order.length)).toSorted((a, b) => a - b);
      const addedBy = (other) => walk(problem, other).endSeconds - walk(problem, order).endSeconds;
      check({ problem, tour, order, outside, cuts, addedBy });
    }),
    RUNS,
  );
}

describe('each move predicts its change exactly', () => {
  it('reversal', () => {
    forAnyTour([], ({ problem, tour, order, cuts: [first, , last], addedBy }) => {
      const expected = order.toSpliced(first, last - first + 1, ...order.slice(first, last + 1).toReversed());
      const reversal = new Reversal();
      expect(reversal.evaluate(tour, order[first], order[last])).toBe(addedBy(expected));
      reversal.apply(tour);
      expect(tour.toOrder()).toEqual(expected);
      expect(tour.busySeconds).toBe(walk(problem, expected).endSeconds);
    });
  });

  it('reversal, in whether it keeps to the windows', () => {
    forAnyTour(['windows'], ({ problem, tour, order, cuts: [first, , last] }) => {
      const reversed = order.toSpliced(first, last - first + 1, ...order.slice(first, last + 1).toReversed());
      const keeps = new Reversal().evaluate(tour, order[first], order[last]) < Infinity;
      expect(keeps).toBe(walk(problem, reversed).endSeconds < Infinity);
    });
  });

  it('removal', () => {
    forAnyTour([], ({ problem, tour, order, cuts: [, position], addedBy }) => {
      const [place, expected] = [order[position], order.toSpliced(position, 1)];
      const removal = new Removal();
      expect(removal.evaluate(tour, place) - tour.instance.minStay[place] - addedBy(expected)).toBe(0);
      removal.apply(tour);
      expect(tour.toOrder()).toEqual(expected);
      expect(tour.busySeconds).toBe(walk(problem, expected).endSeconds);
    });
  });

  it('insertion, at the slot with the least detour among those that keep to the windows', () => {
    forAnyTour(['windows'], ({ problem, tour, order, outside }) => {
      const neverBlinking = { next: () => 1 };
      const insertion = new Insertion({ instance: tour.instance, random: neverBlinking });
      const alwaysOpen = {
        ...problem,
        places: problem.places.map((place) => ({ ...place, windows: undefined })),
      };
      const detourOf = (longer) =>
        walk(alwaysOpen, longer).endSeconds -
        walk(alwaysOpen, order).endSeconds -
        tour.instance.minStay[outside];
      const feasible = [...order, 0]
        .map((_, position) => order.toSpliced(position, 0, outside))
        .filter((longer) => walk(problem, longer).endSeconds < Infinity);
      const detourSeconds = insertion.evaluate(tour, outside, Infinity);
      expect(detourSeconds < Infinity).toBe(feasible.length > 0);
      fc.pre(feasible.length > 0);
      expect(detourSeconds).toBeCloseTo(Math.min(...feasible.map(detourOf)), 9);
      insertion.apply(tour);
      expect(feasible).toContainEqual(tour.toOrder());
      expect(detourOf(tour.toOrder())).toBeCloseTo(detourSeconds, 9);
    });
  });
});

it('a long tour takes in a place that lies beside its start', () => {
  const positions = [-1, ...Array.from({ length: 40 }, (_, index) => 100 + index)];
  const places = positions.map(() => ({ prize: 1 }));
  const tour = new Tour(new Instance(onALine(positions, places, { budgetSeconds: 1000 })));
  tour.load(positions.map((_, index) => index + 1).slice(1));
  const insertion = new Insertion({ instance: tour.instance, random: new Random(1) });
  expect(insertion.evaluateNearby(tour, 1, 10)).toBe(2);
});

import { Random } from '@forage/random';
import { describe, expect, it } from 'vitest';
import {
  defaultIterations,
  EndUnreachableError,
  InvalidProblemError,
  RequiredPlacesDoNotFitError,
  solve,
} from '../src/index.ts';
import { onALine, randomProblem } from './problems.ts';

const gain = { alpha: 1, betaSeconds: 10, gamma: 0 };
const orderOf = (problem, options) =>
  solve(problem, { seed: 1, ...options }).visits.map((visit) => visit.place);

/** Places joined in a one-way ring by legs of 10 s, with no other way. */
function ring(places, rest) {
  const problem = onALine(
    places.map(() => 0),
    places,
    rest,
  );
  const size = problem.places.length;
  problem.travelSeconds.fill(Infinity);
  for (let from = 0; from < size; from++) problem.travelSeconds[from * size + ((from + 1) % size)] = 10;
  return problem;
}

describe('solve', () => {
  it('shares the time left in proportion to the prizes', () => {
    // 40 s of walking leave 280 s. Stay + beta is 100 s and 200 s, so both end at a rate of 0.01.
    const route = solve(
      onALine(
        [10, 20],
        [
          { prize: 1, gain },
          { prize: 2, gain },
        ],
        { budgetSeconds: 320 },
      ),
      { seed: 1 },
    );
    const stays = route.visits.toSorted((a, b) => a.place - b.place).map((visit) => visit.staySeconds);
    expect(stays).toEqual([90, 190]);
    expect(route.endSeconds).toBe(320);
    expect(route.marginalRate).toBeCloseTo(0.01, 6);
  });

  it('ends early rather than pad a stay or go far for a weak prize', () => {
    // The stay ends where 2 / (stay + 10) = 0.01. The far prize of 3 would cost 0.01 × 380 s.
    const problem = onALine([10, 200], [{ prize: 2, gain }, { prize: 3 }], {
      budgetSeconds: 3600,
      costPerSecond: 0.01,
    });
    expect(solve(problem, { seed: 1 })).toMatchObject({
      visits: [{ place: 1, staySeconds: 190 }],
      endSeconds: 210,
      marginalRate: 0.01,
    });
  });

  it('visits only the stronger of two places with the same view', () => {
    const places = [2, 3].map((prize) => ({ prize, minStaySeconds: 5 }));
    const problem = onALine([10, 11], places, {
      budgetSeconds: 100,
      overlaps: [{ first: 1, second: 2, share: 1 }],
    });
    expect(orderOf(problem)).toEqual([2]);
  });

  it('walks further to meet each place at its best time', () => {
    const places = [
      [0, 0, 1],
      [1, 0, 0],
    ].map((prizeByTime) => ({ prize: 1, minStaySeconds: 100, prizeByTime }));
    const problem = onALine([10, 20], places, {
      budgetSeconds: 300,
      timeStepSeconds: 60,
      endPlace: undefined,
    });
    expect(orderOf(problem)).toEqual([2, 1]);
  });

  it.each([1, 2, 3])('spends spare time on a zigzag that meets better times (seed %i)', (seed) => {
    // Of all 1,957 orders this one is best. It calls at a place without a prize only to pass the time.
    const places = [
      { prize: 3.83, minStaySeconds: 27, prizeByTime: [1, 0.92, 0.2, 0.4, 1.33, 1.07] },
      { prize: 0, minStaySeconds: 0 },
      { prize: 6.38, minStaySeconds: 10, prizeByTime: [0.68, 0.71, 0.68, 0.25] },
      { prize: 7.21, minStaySeconds: 19 },
      { prize: 4.36, minStaySeconds: 30, prizeByTime: [1.35, 0.37, 0.85, 0.76] },
      { prize: 6.56, minStaySeconds: 30, prizeByTime: [1.21, 1.28, 1.38, 0.61, 1.16, 0.8] },
      { prize: 0, minStaySeconds: 31 },
    ];
    const travelSeconds = Float64Array.from(
      [
        [0, 70, 47, 40, 84, 61, 108],
        [70, 0, 39, 32, 60, 22, 60],
        [47, 39, 0, 34, 86, 48, 96],
        [40, 32, 34, 0, 54, 22, 71],
        [84, 60, 86, 54, 0, 40, 35],
        [61, 22, 48, 22, 40, 0, 50],
        [108, 60, 96, 71, 35, 50, 0],
      ].flat(),
    );
    const problem = { places, travelSeconds, startPlace: 1, budgetSeconds: 572, timeStepSeconds: 143 };
    expect(orderOf(problem, { seed, iterations: 30_000 })).toEqual([4, 2, 5, 3, 6, 0]);
  });

  it('goes to a far group of which no place pays alone', () => {
    const positions = [-5, -10, -15, ...Array.from({ length: 40 }, (_, index) => 460 + index)];
    expect(
      orderOf(
        onALine(
          positions,
          positions.map(() => ({ prize: 1 })),
          { budgetSeconds: 1000 },
        ),
      ),
    ).toHaveLength(40);
  });

  it('comes near thirty times the effort when places open late, close early or visits are capped', () => {
    const changes = [
      { place: { windows: [{ openSeconds: 900, closeSeconds: 9000 }] } },
      { place: { windows: [{ openSeconds: 0, closeSeconds: 1200 }] } },
      { rest: { maxVisits: 5 } },
    ];
    for (const [seed, { place, rest }] of changes.entries()) {
      const open = randomProblem(80, new Set(['curves', 'timeFactors', 'overlaps']), new Random(seed));
      const places = open.places.map((other) => ({ ...other, ...place }));
      const problem = { ...open, places, budgetSeconds: 2000, timeStepSeconds: 900, ...rest };
      const best = solve(problem, { seed: 0, iterations: 30 * defaultIterations(problem) });
      expect(solve(problem, { seed: 1 }).value / best.value).toBeGreaterThan(0.98);
    }
  });

  it('finds a way where no direct leg exists', () => {
    const places = Array.from({ length: 30 }, () => ({ prize: 1 }));
    expect(orderOf(ring(places, { budgetSeconds: 310 }))).toHaveLength(30);
    expect(orderOf(ring(places, { budgetSeconds: 310, endPlace: 20 }))).toHaveLength(19);
    expect(() =>
      orderOf(ring(places.with(14, { prize: 0, required: true }), { budgetSeconds: 300 })),
    ).toThrow(new RequiredPlacesDoNotFitError(310));
  });

  it.each([1, 2, 3, 4, 5, 6])(
    'gives up a near prize for one that only a chain of empty places leads to (seed %i)',
    (seed) => {
      const places = [0, 0, 0, 11, 10].map((prize) => ({ prize, prizeByTime: [1] }));
      const problem = ring(places, { budgetSeconds: 40, timeStepSeconds: 60, endPlace: undefined });
      // The ring reaches the 11 in 40 s. The 10 is also 35 s straight from the start.
      problem.travelSeconds[5] = 35;
      expect(orderOf(problem, { seed })).toEqual([1, 2, 3, 4]);
    },
  );

  it('fits many required places into a budget that only the shortest tour meets', () => {
    const angles = Array.from({ length: 40 }, (_, index) => (2 * Math.PI * ((index * 17) % 40)) / 40);
    const chord = (from, to) => Math.round(2000 * Math.abs(Math.sin((from - to) / 2)));
    const problem = {
      places: angles.map(() => ({ prize: 1, minStaySeconds: 0, required: true })),
      travelSeconds: Float64Array.from(angles.flatMap((from) => angles.map((to) => chord(from, to)))),
      startPlace: 0,
      endPlace: 0,
      budgetSeconds: 40 * chord(0, Math.PI / 20),
    };
    expect(orderOf(problem)).toHaveLength(39);
  });

  it('keeps what fits of an initial order', () => {
    const places = [{ prize: 1 }, { prize: 1 }, { prize: 1 }];
    const problem = onALine([-10, 10, 99], places, { budgetSeconds: 20 });
    expect(orderOf(problem, { initialOrder: [3, 0, 1, 1] })).toEqual([1]);
    expect(orderOf(problem, { initialOrder: [2, 3] })).toEqual([2]);
  });

  it('returns the best route so far when it is stopped', () => {
    const problem = randomProblem(50, new Set(['curves']), new Random(1));
    let asked = 0;
    for (const stop of [{ shouldStop: () => ++asked > 3 }, { timeLimitMs: 0 }]) {
      const route = solve(problem, { seed: 1, iterations: 1e12, ...stop });
      expect(route.cutShort).toBe(true);
      expect(route.value).toBeGreaterThan(0);
    }
    expect(solve(problem, { seed: 1, timeLimitMs: 5 }).cutShort).toBe(false);
  });

  it('stays put with no time', () => {
    expect(solve(onALine([10], [{ prize: 1 }], { budgetSeconds: 0 }), { seed: 1 })).toMatchObject({
      visits: [],
      value: 0,
    });
  });

  it('says how long the end or the required places need', () => {
    const places = [{ prize: 1, minStaySeconds: 30, required: true }];
    expect(() => orderOf(onALine([50], places, { budgetSeconds: 40, endPlace: 1 }))).toThrow(
      new EndUnreachableError(50),
    );
    expect(() => orderOf(onALine([50], places, { budgetSeconds: 100 }))).toThrow(
      new RequiredPlacesDoNotFitError(130),
    );
  });

  it.each([
    ['travelSeconds.length', { travelSeconds: new Float64Array(3) }, {}],
    ['travelSeconds[1]', { travelSeconds: Float64Array.of(0, NaN, 1, 0) }, {}],
    ['startPlace', { startPlace: 2 }, {}],
    ['endPlace', { endPlace: 0.5 }, {}],
    ['budgetSeconds', { budgetSeconds: Infinity }, {}],
    ['budgetSeconds', { budgetSeconds: undefined }, {}],
    ['costPerSecond', { costPerSecond: -1 }, {}],
    ['maxVisits', { maxVisits: -1 }, {}],
    ['overlaps[0].second', { overlaps: [{ first: 1, second: 1, share: 1 }] }, {}],
    ['overlaps[0].share', { overlaps: [{ first: 0, second: 1, share: 2 }] }, {}],
    ['timeStepSeconds', {}, { prizeByTime: [1, 2] }],
    ['places[1].prize', {}, { prize: -1 }],
    ['places[1].maxStaySeconds', {}, { minStaySeconds: 2, maxStaySeconds: 1 }],
    ['places[1].gain.betaSeconds', {}, { gain: { ...gain, betaSeconds: 0 } }],
    ['places[1].windows[0].closeSeconds', {}, { windows: [{ openSeconds: 2, closeSeconds: 1 }] }],
  ])('names %s when it is invalid', (field, change, place) => {
    const problem = onALine([10], [{ prize: 1, ...place }], { budgetSeconds: 100, ...change });
    expect(() => orderOf(problem)).toThrow(
      expect.objectContaining({ name: InvalidProblemError.name, field }),
    );
  });
});

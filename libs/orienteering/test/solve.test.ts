import { describe, expect, it } from 'vitest';
import { EndUnreachableError, RequiredPlacesDoNotFitError, solve } from '../src/index.ts';

/** A round trip from 0 among places on a line, at the given seconds from it. */
function onALine(positions, places, rest) {
  const all = [0, ...positions];
  return {
    places: [{ prize: 0, minStaySeconds: 0 }, ...places],
    travelSeconds: Float64Array.from(all.flatMap((from) => all.map((to) => Math.abs(from - to)))),
    startPlace: 0,
    endPlace: 0,
    ...rest,
  };
}

const curve = { alpha: 1, betaSeconds: 10, gamma: 0 };

describe('solve', () => {
  it('shares the time left in proportion to the prizes', () => {
    // 40 s of walking leave 280 s. Stay + beta is 100 s and 200 s, so both end at a rate of 0.01.
    const places = [1, 2].map((prize) => ({ prize, minStaySeconds: 0, gain: curve }));
    const route = solve(onALine([10, 20], places, { budgetSeconds: 320 }), { seed: 1 });
    const stays = route.visits.toSorted((a, b) => a.place - b.place).map((visit) => visit.staySeconds);
    expect(stays).toEqual([90, 190]);
    expect(route.endSeconds).toBe(320);
    expect(route.marginalRate).toBeCloseTo(0.01, 6);
  });

  it('says how long the end or the required places need', () => {
    const places = [{ prize: 1, minStaySeconds: 30, required: true }];
    expect(() => solve(onALine([50], places, { budgetSeconds: 40, endPlace: 1 }), { seed: 1 })).toThrow(
      new EndUnreachableError(50),
    );
    expect(() => solve(onALine([50], places, { budgetSeconds: 100 }), { seed: 1 })).toThrow(
      new RequiredPlacesDoNotFitError(130),
    );
  });
});

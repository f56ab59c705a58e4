import { solve } from '@forage/orienteering';

const PLACE_COUNT = 40;
const ROUNDS = 10;

/** The first searches of a process run uncompiled, many times slower. A server does them before it is ready. */
export class WarmUp {
  onApplicationBootstrap(): void {
    const places = Array.from({ length: PLACE_COUNT }, (_, place) => ({
      prize: 1 + (place % 7) / 3,
      minStaySeconds: 90,
      maxStaySeconds: 900,
      gain: { alpha: 0.9, betaSeconds: 60, gamma: -2.5 },
      prizeByTime: [1, 0.9, 1.1],
    }));
    const travelSeconds = Float64Array.from(
      { length: PLACE_COUNT ** 2 },
      (_, pair) => 20 * Math.abs((pair % PLACE_COUNT) - Math.floor(pair / PLACE_COUNT)),
    );
    const times = { budgetSeconds: 5400, setupSeconds: 60, timeStepSeconds: 3600, costPerSecond: 0.001 };
    const problem = {
      places,
      travelSeconds,
      startPlace: 0,
      endPlace: 0,
      overlaps: [{ first: 1, second: 2, share: 0.5 }],
      ...times,
    };
    for (let seed = 0; seed < ROUNDS; seed++) solve(problem, { seed });
  }
}

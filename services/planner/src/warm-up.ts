import { solve } from '@forage/orienteering';
import { MOBILITIES } from '@forage/routing';
import { pauseForCalls } from './pause.ts';
import type { SiteModel } from './sites/site-model.ts';

const PLACE_COUNT = 40;
const ROUNDS = 10;

/**
 * The first searches of a process run uncompiled, many times slower. A server does them before it is ready, on a
 * problem with every feature of a walk, since one that the compiler has not met makes it start again.
 */
export class WarmUp {
  onApplicationBootstrap(): void {
    const places = Array.from({ length: PLACE_COUNT }, (_, place) => ({
      prize: 1 + (place % 7) / 3,
      minStaySeconds: 90,
      maxStaySeconds: 900,
      gain: { alpha: 0.9, betaSeconds: 60, gamma: -2.5 },
      prizeByTime: [1, 0.9, 1.1],
      group: place >> 1,
      cluster: place >> 1,
      windows: place % 9 === 4 ? [{ openSeconds: 600, closeSeconds: 3000 }] : undefined,
      required: place === 3,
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
      groupShares: [1, 0.5],
      costPerVisit: 0.5,
      costPerReturn: 0.8,
      ...times,
    };
    for (let seed = 0; seed < ROUNDS; seed++) solve(problem, { seed });
  }
}

/** Makes and runs a new map's routers once, so that its first walk is like any other. */
export async function warmUpRouters(model: SiteModel): Promise<void> {
  const start = { location: model.spots[0].location };
  for (const mobility of MOBILITIES) {
    await pauseForCalls();
    const terrain = model.terrainFor([start], mobility);
    const meters = terrain.metersBetween([start], model.spots);
    const reached = model.spots.filter(({ index }) => meters[index] < Infinity).slice(0, PLACE_COUNT);
    terrain.metersBetween(reached, reached);
    for (const spot of reached.slice(0, ROUNDS)) {
      await pauseForCalls();
      terrain.path(start, spot);
    }
  }
}

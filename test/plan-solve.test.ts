import { PlannerServiceDefinition } from '@forage/api';
import { expect, test } from 'vitest';
import { serveForage, startForage } from './support/forage.ts';

const server = await serveForage({ env: { FORAGE_SOLVE_THREADS: '1', FORAGE_SOLVE_QUEUE: '0' } });
const planner = server.connection.to(PlannerServiceDefinition);

/** A one-way ring: 10 s forward, 100 s any other way. */
const RING = {
  places: [
    {},
    { prize: 1 },
    { prize: 2, minStaySeconds: 5, windows: [{ openSeconds: 30, closeSeconds: 40 }] },
    { prize: 4 },
  ],
  travelSeconds: Array.from({ length: 16 }, (_, cell) =>
    (Math.floor(cell / 4) + 1) % 4 === cell % 4 ? 10 : 100,
  ),
  budgetSeconds: 55,
};

test('forage solve follows one-way times and waits for a window', async () => {
  const { stdout } = await server.cli.run(['solve', '--requests', '-'], { input: JSON.stringify(RING) });
  expect(JSON.parse(stdout)).toMatchObject({
    visits: [{ place: 1 }, { place: 2, arriveSeconds: 20, beginSeconds: 30, staySeconds: 5 }, { place: 3 }],
    endSeconds: 55,
    value: 7,
  });
});

test('gain curves share the time in proportion to their prizes', async () => {
  const gainCurve = { alpha: 1, betaSeconds: 1, gamma: 0 };
  const places = [{}, { prize: 1, gainCurve }, { prize: 3, gainCurve }];
  const { visits } = await planner.solveRoute({
    places,
    travelSeconds: Array(9).fill(0),
    budgetSeconds: 398,
    openEnd: true,
  });
  const stays = visits
    .sort((first, second) => first.place - second.place)
    .map(({ staySeconds }) => staySeconds);
  expect(stays).toEqual([expect.closeTo(99, -0.4), expect.closeTo(299, -0.4)]);
});

test.each([
  [{ places: [] }, 'INVALID_PLACE_COUNT', 'places'],
  [{ travelSeconds: [1] }, 'INVALID_PROBLEM', 'travel_seconds.length'],
  [{ budgetSeconds: NaN }, 'INVALID_PROBLEM', 'budget_seconds'],
  [{ startPlace: 4 }, 'INVALID_PROBLEM', 'start_place'],
  [{ places: [{}, {}, {}, { gainCurve: {} }] }, 'INVALID_PROBLEM', 'places[3].gain_curve.beta_seconds'],
  [{ searchDuration: { seconds: 61 } }, 'INVALID_SEARCH_DURATION', 'search_duration'],
  [{ endPlace: 1, budgetSeconds: 5 }, 'END_UNREACHABLE', 'end_place'],
  [
    { places: [{}, {}, {}, { required: true }], budgetSeconds: 20 },
    'REQUIRED_PLACES_DO_NOT_FIT',
    'budget_seconds',
  ],
])('%j is refused', async (change, reason, field) => {
  await expect(planner.solveRoute({ ...RING, ...change })).rejects.toMatchObject({
    code: 'INVALID_ARGUMENT',
    reason,
    field,
  });
});

test('a long solve fills only its own queue, and ends when its caller leaves', async () => {
  const size = 80;
  const long = {
    places: Array.from({ length: size }, (_, index) => ({ prize: 1 + (index % 7) })),
    travelSeconds: Array.from({ length: size ** 2 }, (_, cell) => 1 + ((cell * 7919) % 97)),
    budgetSeconds: 200,
    searchDuration: '60s',
  };
  // A probe below may hold the one place just as a line arrives, so there are several.
  const caller = startForage(['solve', '--requests', '-', ...server.cli.target], {
    input: `${JSON.stringify(long)}\n`.repeat(20),
  });
  const outcome = () =>
    planner.solveRoute(RING).then(
      () => 'solved',
      ({ code }) => code,
    );
  await expect.poll(outcome, { timeout: 30_000 }).toBe('RESOURCE_EXHAUSTED');
  await expect(planner.listSpots({ siteId: 'none' })).rejects.toMatchObject({ reason: 'SITE_NOT_FOUND' });
  caller.kill('SIGKILL');
  await expect.poll(outcome, { timeout: 30_000 }).toBe('solved');
});

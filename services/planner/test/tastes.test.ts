import {
  type Fields,
  ForageError,
  type MatchTasteRequest,
  PaperSettings,
  PlanWalkRequest,
  ReasonKind,
  Strategy,
  TasteMatch,
} from '@forage/api';
import { createLogger } from '@forage/platform';
import { expect, test } from 'vitest';
import { NO_DEADLINE } from '../src/caller.ts';
import { Tastes } from '../src/tastes/tastes.ts';
import { planWalk } from '../src/walks/plan-walk.ts';
import { profitability } from '../src/walks/search/paper/profitability.ts';
import { idsOf, plannerOn, SITE } from './support.ts';

const { model, context } = plannerOn({
  spots: [
    { id: 'famous', east: 200 },
    { id: 'quiet', east: -200, popularity: 0.4 },
  ],
});

test.each([Strategy.OPTIMAL, Strategy.PAPER])(
  'strategy %i prefers a quiet spot that suits the taste',
  async (strategy) => {
    const request = { strategy, maxStopCount: 1 };
    expect(idsOf(await planWalk(context(request)))).toEqual(['famous']);
    const { stops } = await planWalk(context(request, [0, 0.75]));
    expect(stops).toMatchObject([
      { spotId: 'quiet', tasteSimilarity: 0.75, visitReason: { kind: ReasonKind.SUITS_TASTE } },
    ]);
  },
);

test('a taste for a place that few photograph still outweighs the most famous one', async () => {
  const garden = plannerOn({
    spots: [
      { id: 'famous', east: 200 },
      { id: 'garden', east: -200, popularity: 0.02 },
    ],
  });
  expect(idsOf(await planWalk(garden.context({ maxStopCount: 1 }, [0, 1])))).toEqual(['garden']);
});

test('equation 17 adds eta times the similarity', () => {
  const settings = PaperSettings.create({ tasteWeight: 2 });
  expect(profitability(model.spots, settings, context({}, [0, 0.75]))(model.spots[1])).toBeCloseTo(
    1 + 0.4 + 2 * 0.75,
    6,
  );
});

const MATCH = TasteMatch.create({ similarities: [1] });

/** Profiling is a function here, so that it can be made to hang or fail. */
function tastesFrom(answer: () => Promise<TasteMatch>) {
  const requests: MatchTasteRequest[] = [];
  const erased = new Set<string>();
  const matchTaste = (request: MatchTasteRequest) => (requests.push(request), answer());
  const tastes = new Tastes(
    { to: () => ({ matchTaste }) as never },
    { tombstones: { of: (userId) => (erased.has(userId) ? [] : undefined) } },
    createLogger({ logLevel: 'silent' }),
  );
  tastes.waitSeconds = 0.01;
  const ask = (fields: Fields<PlanWalkRequest>, version = 1) =>
    tastes.of(PlanWalkRequest.create(fields), SITE, version, NO_DEADLINE);
  return { ask, requests, erased };
}

test('a taste is asked for once a version, and forgotten with its user', async () => {
  const { ask, requests, erased } = tastesFrom(async () => MATCH);
  expect(await ask({})).toBeUndefined();
  expect([await ask({ userId: 'a' }), await ask({ userId: 'a' }), await ask({ userId: 'a' }, 2)]).toEqual([
    MATCH,
    MATCH,
    MATCH,
  ]);
  await ask({ userId: 'a', excludedPhotoIds: ['p'] });
  expect(requests.map(({ modelVersion }) => modelVersion)).toEqual([1, 2, 1]);
  erased.add('a');
  await ask({ userId: 'a' });
  expect(requests).toHaveLength(4);
});

test('a slow answer gives the general walk, and is there for the next request', async () => {
  let arrive!: (match: TasteMatch) => void;
  const { ask, requests } = tastesFrom(() => new Promise((resolve) => (arrive = resolve)));
  expect((await ask({ userId: 'a' }))!.unknownReason).toMatch(/try again/);
  arrive(MATCH);
  expect(await ask({ userId: 'a' })).toEqual(MATCH);
  expect(requests).toHaveLength(1);
});

test('an outage gives the general walk and is not remembered, but a bad request is an error', async () => {
  const faults = [
    new ForageError('UNAVAILABLE', 'UNAVAILABLE', 'Down.'),
    new ForageError('INVALID_ARGUMENT', 'IMAGE_UNREADABLE', 'Bad image.'),
  ];
  const { ask } = tastesFrom(() => Promise.reject(faults.shift()));
  expect((await ask({ userId: 'a' }))!.unknownReason).toMatch(/try again/);
  await expect(ask({ userId: 'a' })).rejects.toThrow('Bad image.');
});

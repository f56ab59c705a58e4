import { Photo, SightModel, SpotModel, toSeconds } from '@forage/api';
import { snapshotOf } from '@forage/snapshot';
import { expect, test } from 'vitest';
import { withVisitTimes } from '../src/sights/visit-times.ts';

/** A cathedral with two spots outside and one inside, and a fountain. A shot is [spot, minute]. */
function timesOf(trips: number[][][]) {
  const shots = trips.flatMap((trip, user) => trip.map(([spot, minute]) => ({ user, spot, minute })));
  const photos = shots.map(({ user, minute }, row) =>
    Photo.create({
      userId: `${user}`,
      location: { latitude: 43 + row / 1e7, longitude: 10 },
      takenTime: new Date(1.6e12 + 60_000 * minute).toISOString().slice(0, 19),
    }),
  );
  const model = SightModel.create({
    sights: [
      { kind: 'cathedral', photographerCount: 20 },
      { kind: 'fountain', photographerCount: 10 },
    ],
    views: [{ sight: 0 }, { sight: 0 }, { sight: 0, inside: true }, { sight: 1 }],
  });
  const spotModel = SpotModel.create({
    spots: [20, 10, 10, 10].map((photographerCount) => ({ photographerCount })),
    photoSpots: shots.map(({ spot }) => spot),
  });
  const sights = withVisitTimes(model, snapshotOf({ siteId: 'site', timeZone: 'UTC' }, photos), spotModel);
  return sights.map(({ outsideDuration, insideDuration, timedCount }) => [
    toSeconds(outsideDuration) / 60,
    insideDuration && toSeconds(insideDuration) / 60,
    timedCount,
  ]);
}
// prettier-ignore
const visit = [[0, 0], [1, 32], [2, 35], [2, 37.5], [3, 50]];

test('without times, a sight has the defaults of its kind, for each of its views', () => {
  expect(timesOf([[[0, 0]]])).toEqual([
    [8, 30, 0],
    [2, undefined, 0],
  ]);
});

test('five people move an estimate half way from its prior, by ratio', () => {
  // Outside they take 4 times the default, so the site's factor is 2, and the cathedral's between 2 and 4.
  // Inside, two photos span a third of a visit, which so takes a quarter of the default.
  const [cathedral, fountain] = timesOf(Array(5).fill(visit));
  expect(cathedral).toEqual([expect.closeTo(8 * Math.sqrt(8), 1), 15, 5]);
  expect(fountain).toEqual([4, undefined, 0]);
});

test('two people are not told of', () => {
  expect(timesOf([visit, visit])[0].slice(1)).toEqual([30, 0]);
});

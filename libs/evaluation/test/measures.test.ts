import { Photo, Spot, toDuration, Trip, Walk } from '@forage/api';
import { distanceMeters, LocalFrame, type Point } from '@forage/geo';
import { snapshotOf } from '@forage/snapshot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { predictGain, varyStays } from '../src/gain-analyses.ts';
import {
  dealFolds,
  distinctGain,
  estimate,
  groundTruthOf,
  isUsualWalk,
  largestMatching,
  matchPlaces,
  netGainOf,
  PAPER_RULE,
  PERSONAL,
  popularPaths,
  rankCorrelation,
  realWalksOf,
  scoreSightTimes,
  scoresOf,
  DEFAULT,
  SpotMap,
} from '../src/index.ts';
import { similaritiesTo, similarityOf } from '../src/similarity.ts';

const frame = new LocalFrame({ latitude: 0, longitude: 0 });
const at = (east: number, north = 0) => frame.pointAt(east, north);
/** One frame at the first photo, and one more each time the stay grows by a factor of e. */
const gainCurve = { alpha: 1, betaSeconds: 60, gamma: 1 - Math.log(60) };
/** Every 100 m along a street. */
const street = Array.from({ length: 10 }, (_, index) =>
  Spot.create({ spotId: `s${index}`, location: at(100 * index), gainCurve }),
);
const map = new SpotMap(street);
const pick = (...indices: number[]) => indices.map((index) => street[index]);

/** A photo every ten minutes. */
const stroll = (
  userId: string,
  easts: number[],
  { hour = 9, ...fields }: Partial<Photo> & { hour?: number } = {},
) =>
  easts.map((east, step) =>
    Photo.create({
      photoId: `${userId}-${hour}-${step}`,
      userId,
      location: at(east),
      takenTime: new Date(Date.UTC(2020, 4, 1, hour, 10 * step)).toISOString(),
      ...fields,
    }),
  );
const snapshot = (...strolls: Photo[][]) => snapshotOf({ siteId: 'test', timeZone: 'UTC' }, strolls.flat());
const walksOf = (...strolls: Photo[][]) => realWalksOf(snapshot(...strolls));

test('a real walk ends at a long gap, and its places leave out its ends and repeats', () => {
  const walks = walksOf(
    stroll('a', [0, 10, 100, 110, 200, 300, 400]),
    stroll('a', [0, 100, 200], { hour: 12 }),
  );
  expect(walks.map(({ seconds, places }) => [seconds, places.length])).toEqual([
    [3600, 3],
    [1200, 1],
  ]);
  expect(walks.map(isUsualWalk)).toEqual([true, false]);
});

test('photos without a time of day make no walk', () => {
  expect(walksOf(stroll('a', [0, 100, 200, 300, 400], { takenTime: '2020-05-01' }))).toEqual([]);
});

test('a personal plan leaves every photo of its trip out of the profile, and only those', () => {
  const trip = stroll('a', [0, 100, 200, 300]);
  trip[1].coarseLocation = true;
  const [real] = walksOf(trip, stroll('a', [0], { hour: 15 }));
  expect(PERSONAL.ask(real, { map, popularPath: () => [] }).excludedPhotoIds).toEqual(
    trip.map(({ photoId }) => photoId),
  );
});

test('the start is no hit, and a place is hit once', () => {
  const [real] = walksOf(stroll('a', [0, 100, 200, 300, 400]));
  const { precision, recall, f1 } = matchPlaces([at(0), at(95), at(105), at(200), at(700)], real);
  expect([precision, recall, f1]).toEqual([2 / 4, 2 / 3, 4 / 7]);
});

test('the matching is as large as the best found by trying every one', () => {
  const best = ([stop, ...rest]: Point[], places: Point[]): number =>
    stop
      ? Math.max(
          best(rest, places),
          ...places.map((place, index) =>
            distanceMeters(stop, place) <= 20 ? 1 + best(rest, places.toSpliced(index, 1)) : 0,
          ),
        )
      : 0;
  const points = fc.array(
    fc.tuple(fc.nat(60), fc.nat(30)).map(([east, north]) => at(east, north)),
    { maxLength: 5 },
  );
  fc.assert(
    fc.property(points, points, (stops, places) => {
      expect(largestMatching(stops, places)).toBe(best(stops, places));
    }),
    { seed: 1 },
  );
});

test('equations 18 to 20', () => {
  // The real spots' center is at 300 m. The closest to the stops are at 100, 200 and 600: one of them 100 m off.
  const found = similarityOf(pick(1, 2, 7), pick(1, 2, 3, 6));
  expect(found).toMatchObject({ microPoi: 2 / 3, microPoiRecall: 2 / 4, edge: 1 / 2, edgeRecall: 1 / 3 });
  expect(found.path).toBeCloseTo(1 - 100 ** 2 / (200 ** 2 + 100 ** 2 + 300 ** 2), 5);
  expect(similarityOf(pick(2, 1), pick(1, 2)).edge).toBe(0);
  expect(similarityOf(pick(9), pick(1, 2)).path).toBe(0);
});

test('the ends count only in the figure that says so', () => {
  const [real] = walksOf(stroll('a', [0, 100, 200, 300]));
  const { inner, withEnds } = similaritiesTo(real, pick(0, 5), map);
  expect([inner.microPoi, withEnds.microPoi]).toEqual([0, 2 / 3]);
});

test("ground truth follows the paper's rule, and drops the part that a site has no data for", () => {
  const long = [0, 100, 200, 300, 400, 500, 600, 700];
  const truth = (...strolls: Photo[][]) => {
    const { rule, walks } = groundTruthOf(walksOf(...strolls), snapshot(...strolls), map, PAPER_RULE);
    return [rule.minQuality, walks.map(({ userId }) => userId)];
  };
  // 1 - exp(-0.1 * views) passes 0.6 between 9 and 10 views.
  expect(truth(stroll('seen', long, { viewCount: 10 }), stroll('unseen', long, { viewCount: 9 }))).toEqual([
    0.6,
    ['seen'],
  ]);
  expect(truth(stroll('long', long), stroll('few', [...long.slice(0, 7), 600]))).toEqual([
    undefined,
    ['long'],
  ]);
});

test('each photographer is held out in exactly one fold, with all their walks', () => {
  const walks = walksOf(
    ...['a', 'b', 'c', 'd', 'e'].flatMap((user) =>
      [9, 15].map((hour) => stroll(user, [0, 100, 200], { hour })),
    ),
  );
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), (count, seed) => {
      const folds = dealFolds(walks, count, seed);
      expect(folds.flatMap(({ userIds }) => userIds).sort()).toEqual(['a', 'b', 'c', 'd', 'e']);
      for (const fold of folds)
        expect(fold.walks).toEqual(walks.filter(({ userId }) => fold.userIds.includes(userId)));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('the popular path is the best supported one that fits', () => {
  const pathFor = popularPaths(
    walksOf(stroll('a', [0, 100, 200, 300]), stroll('b', [0, 100, 200]), stroll('c', [900, 800, 700, 600])),
    map,
  );
  expect([pathFor(1800), pathFor(1200), pathFor(60)]).toEqual([
    pick(0, 1, 2, 3),
    pick(0, 1, 2),
    pick(0, 1, 2),
  ]);
});

test('a stop adds nothing within 20 m of a richer one, and half at 35 m', () => {
  const beside = (meters: number) =>
    distinctGain([
      { location: at(meters), gain: 2 },
      { location: at(0), gain: 4 },
    ]);
  expect([10, 35, 80].map((meters) => +beside(meters).toFixed(3))).toEqual([4, 5, 6]);
});

test('net gain is gain over all the time, and figure 10 passes through it', () => {
  const gain = 1 + Math.log(2);
  const walk = Walk.create({
    stops: [{ spotId: 's1', location: at(100), gain, stayDuration: toDuration(120) }],
    legs: [{ duration: toDuration(100) }, { duration: toDuration(80) }],
  });
  const varied = new Map(varyStays([{ walk, map }]).map(({ x, mean }) => [x, mean]));
  expect(netGainOf(walk)).toBeCloseTo(gain / 300, 9);
  expect(varied.get(0)).toBeCloseTo(gain / 300, 9);
  expect(varied.get(-50)).toBeCloseTo(1 / 240, 9);
  expect(varied.get(-90)).toBe(0);
});

test('gain is predicted only for stays that have words', () => {
  const trip = Trip.create({
    stays: [
      { spotId: 's0', startTime: new Date(0), duration: toDuration(60), gain: 3 },
      { spotId: 's1', startTime: new Date(200_000), gain: 0 },
    ],
  });
  expect(predictGain(trip, map, map)).toEqual({
    observed: 3 / 200,
    predicted: expect.closeTo((1 + Math.log(2)) / 200, 9),
  });
});

test("a standard error is the textbook's, and repeating a photographer's walks does not shrink it", () => {
  const samples = [1, 2, 6].map((value) => ({ userId: `u${value}`, value }));
  const textbook = { mean: 3, standardError: expect.closeTo(Math.sqrt(7 / 3), 9) };
  expect(estimate(samples)).toEqual(textbook);
  expect(estimate([...samples, ...samples])).toEqual(textbook);
  expect(estimate(samples.slice(0, 1))).toEqual({ mean: 1, standardError: undefined });
});

test('rank correlation gives ties their mean rank', () => {
  // Ranks 1, 2.5, 2.5, 4 against 1, 3, 2, 4.
  expect(
    rankCorrelation([
      [1, 10],
      [5, 30],
      [5, 20],
      [90, 40],
    ]),
  ).toBeCloseTo(4.5 / Math.sqrt(4.5 * 5), 9);
  expect(
    rankCorrelation([
      [1, 2],
      [1, 3],
    ]),
  ).toBeUndefined();
});

const trialOf = (real, trialMap, stops) => {
  const legs = stops.map(() => ({ duration: toDuration(60) }));
  return {
    real,
    map: trialMap,
    answers: new Map([[DEFAULT, { walk: Walk.create({ stops, legs }), seconds: 0 }]]),
  };
};

test("at a sight's scale, near places are one and a near stop is a hit", () => {
  const [real] = walksOf(stroll('a', [0, 100, 140, 300, 500, 900]));
  const { f1, sightF1 } = scoresOf(DEFAULT, [trialOf(real, map, [{ location: at(340) }])]);
  expect([f1!.mean, sightF1!.mean]).toEqual([0, 2 / (1 + 3)]);
});

test('time at a sight is scored against a constant and a scale from the other fold', () => {
  const spots = street.map((spot, index) => ({
    ...spot,
    sightId: index >= 1 && index <= 3 ? 'dom' : `${index}`,
  }));
  const stopsFor = (...stays: number[]) =>
    stays.map((stay) => ({ sightId: 'dom', stayDuration: toDuration(stay) }));
  // With the set-up, 11 and 21 minutes were spent. With the leg between two stops, 22 and 42 are planned.
  const scores = scoreSightTimes([
    trialOf(walksOf(stroll('a', [0, 100, 200, 900]))[0], new SpotMap(spots), stopsFor(600, 660)),
    trialOf(walksOf(stroll('b', [0, 100, 200, 300, 900]))[0], new SpotMap(spots), stopsFor(2520)),
  ])!;
  expect([scores.plannedError, scores.scaledError, scores.constantError].map((error) => error!.mean)).toEqual(
    [Math.log(2), 0, Math.log(21 / 11)].map((error) => expect.closeTo(error, 9)),
  );
});

import { ForageError, type SpotModel } from '@forage/api';
import { describe, expect, test } from 'vitest';
import { buildSpotModel } from '../src/spot-model.ts';
import { atHour, build, crowd, metersFrom, snapshot, spotAt } from './scenes.ts';

describe('people count, not photos', () => {
  test('hundreds of photos by one or two people make no spot, and three people do', () => {
    const hotel = crowd(400, [0, 0], 3, (index) => ({ userId: `guest${index % 2}` }));
    const model = build(hotel, crowd(3, [300, 0]));
    expect(model.spots).toEqual([spotAt(model, [300, 0])]);
    expect(model.photoSpots).toEqual([...hotel.map(() => -1), 0, 0, 0]);
  });

  test('an album on one coordinate counts once, and does not pull the spot to itself', () => {
    const model = build(crowd(134, [10, 0], 0, { userId: 'album' }), crowd(19, [0, 0]), crowd(40, [200, 0]));
    expect(spotAt(model, [0, 0])).toMatchObject({ photoCount: 153, photographerCount: 20, popularity: 0.5 });
  });

  test('a coarse photo counts for no spot and no micro-POI', () => {
    const coarse = { coarseLocation: true };
    const model = build(crowd(1, [0, 0], 0, coarse), crowd(50, [99, 0], 3, coarse), crowd(5, [0, 0]));
    expect(model.spots).toMatchObject([{ photoCount: 5 }]);
    expect([model.photoSpots[0], model.photoMicroPois[0]]).toEqual([-1, -1]);
  });
});

describe('a place pin', () => {
  const counts = ({ spots }: SpotModel) => spots.map(({ photographerCount }) => photographerCount);
  // The frame's own origin is a round coordinate.
  const pin = (count: number, details = {}) => crowd(count, [-333, 333], 0, details);

  test('is no spot by itself, but counts amid photos', () => {
    const model = build(pin(60), crowd(30, [300, 0], 0), crowd(20, [300, 0]), crowd(25, [600, 0]));
    expect(counts(model)).toEqual([50, 25]);
  });

  test('adds nobody to the few who really stood there', () => {
    expect(counts(build(pin(60), crowd(4, [-333, 333]), crowd(25, [600, 0])))).toEqual([25, 4]);
  });

  test('is a spot, discounted, when its captions name it, but not for a word that everyone uses', () => {
    const town = crowd(50, [600, 0], 3, { tags: ['sky'] });
    const named = build(pin(40, { tags: ['fyrtårn'] }), town);
    expect(named.spots).toMatchObject([{}, { photographerCount: 40, popularity: expect.closeTo(10 / 50) }]);
    expect(counts(build(pin(40, { tags: ['sky'] }), town))).toEqual([50]);
  });

  test('on a round coordinate is a town, however few chose it', () => {
    expect(counts(build(crowd(4, [0, 0], 0), pin(5), crowd(25, [600, 0])))).toEqual([25, 5]);
  });

  test('is a spot where the site has nothing else, or places most photos so', () => {
    expect(counts(build(pin(60), crowd(2, [600, 0])))).toEqual([60]);
    const venues = [1, 2, 3, 4, 5].map((venue) => crowd(8, [111 * venue, 333], 0));
    expect(counts(build(...venues, crowd(4, [0, -600])))).toEqual([8, 8, 8, 8, 8, 4]);
  });
});

describe('a crowd of one day', () => {
  const allYear = (index: number) => ({ takenTime: `2020-0${1 + (index % 9)}-10T12:00:00` });
  const newYear = (index: number) => ({
    takenTime: index % 2 ? '2019-12-31T23:30:00' : '2020-01-01T00:30:00',
  });

  test('is no spot, and counts for little at one', () => {
    const model = build(
      crowd(20, [0, 0], 3, allYear),
      crowd(80, [300, 0], 3, newYear),
      crowd(80, [600, 0], 3, newYear),
      crowd(5, [600, 0], 3, allYear),
    );
    expect(model.spots).toEqual([spotAt(model, [0, 0]), spotAt(model, [600, 0])]);
    expect(model.spots[1].popularity).toBeCloseTo(10 / 20);
  });

  test('is a spot where all photos are of a few such days', () => {
    const [first, second] = ['2020-05-01', '2020-05-02'].map((takenTime) => ({ takenTime }));
    const workshop = [crowd(9, [0, 0], 3, first), crowd(9, [0, 0], 4, second), crowd(9, [300, 0], 3, second)];
    expect(build(...workshop).spots).toHaveLength(2);
  });
});

describe('a spot is a place to stand', () => {
  test.for([20, 25, 30])('viewpoints %i m apart stay apart', (meters) => {
    const model = build(crowd(150, [0, 0], 4), crowd(60, [meters, 0], 4));
    expect(model.spots).toEqual([spotAt(model, [0, 0]), spotAt(model, [meters, 0])]);
  });

  test('one place at two hours is two micro-POIs and one spot', () => {
    const { spots, microPois } = build(crowd(60, [0, 0], 3, atHour(7)), crowd(40, [1, 0], 3, atHour(19)));
    expect(spots).toMatchObject([{ photographerCount: 100 }]);
    expect(microPois.toSorted((a, b) => b.weight - a.weight)).toMatchObject([
      {
        spot: 0,
        secondOfDay: expect.closeTo(7.5 * 3600),
        weight: expect.closeTo(0.6),
        locationPopularity: 1,
      },
      { spot: 0, secondOfDay: expect.closeTo(19.5 * 3600), photoCount: 40, locationPopularity: 40 / 60 },
    ]);
  });

  test('a broad blob with ten times the people neither outranks a viewpoint in it nor swells it', () => {
    const { spots } = build(crowd(600, [0, 0], 50), crowd(60, [70, 0]));
    expect(metersFrom(spots[0].location, [70, 0])).toBeLessThan(3);
    // About 18 of the blob's photos lie within 20 m of the viewpoint.
    expect(spots[0].photographerCount).toBeLessThan(90);
    // Those at the blob's top are the most that any place in it can claim: 46 expected within 20 m.
    for (const { photographerCount } of spots.slice(1)) expect(photographerCount).toBeLessThan(60);
  });

  test('an even scatter makes no spots around a real one', () => {
    const lattice = Array.from({ length: 900 }, (_, at) =>
      crowd(1, [12 * (at % 30), 12 * Math.floor(at / 30)]),
    );
    const model = build(...lattice, crowd(40, [170, 170]));
    expect(model.spots).toEqual([spotAt(model, [170, 170])]);
  });

  test('a place whose photos are all roughly placed still has a spot', () => {
    expect(metersFrom(build(crowd(80, [0, 0], 40)).spots[0].location, [0, 0])).toBeLessThan(60);
  });

  test('the radius holds half of the photos', () => {
    // The median of a Rayleigh distribution is 1.177 standard deviations.
    expect(build(crowd(2000, [0, 0], 8)).spots[0].radiusMeters).toBeCloseTo(1.177 * 8, 0);
  });

  test('photos on other continents change nothing', () => {
    const model = build(crowd(30, [0, 0]), crowd(20, [60, 0]), crowd(1, [9e6, 7e6]), crowd(2, [-1.5e7, 0]));
    expect(model.spots.map(({ photoCount }) => photoCount)).toEqual([30, 20]);
  });
});

describe('too few people', () => {
  const own = (takenTime: (index: number) => string) =>
    crowd(9, [0, 0], 3, (index) => ({ userId: 'me', takenTime: takenTime(index) }));
  const threeDays = own((index) => `2020-05-0${1 + (index % 3)}`);

  test.for(
    [threeDays, crowd(9, [0, 0], 3, { coarseLocation: true }), crowd(1, [0, 0])].map((photos) => ({
      photos,
    })),
  )('the error says what to do (%#)', ({ photos }) => {
    expect(() => build(photos)).toThrow(ForageError);
    expect(() => build(photos)).toThrow(
      expect.objectContaining({
        code: 'FAILED_PRECONDITION',
        reason: 'NO_SPOTS',
        message: expect.stringMatching(/add more photos.*make the site personal/),
      }),
    );
  });

  test('a personal site counts visits: days, or runs of photos', () => {
    const personal = (photos: typeof threeDays) => buildSpotModel(snapshot(photos, { personal: true })).spots;
    const spot = { photographerCount: 1, photoCount: 9, popularity: 1 };
    expect(personal(threeDays)).toMatchObject([spot]);
    expect(personal(own((index) => atHour(8 + 4 * (index % 3)).takenTime))).toMatchObject([spot]);
    expect(() => personal(own((index) => `2020-05-01T10:0${index}:00`))).toThrow('3 separate visits');
    expect(() => personal(own(() => ''))).toThrow('3 separate visits');
  });
});

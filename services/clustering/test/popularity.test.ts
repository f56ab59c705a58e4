import { describe, expect, test } from 'vitest';
import { buildSpotModel } from '../src/spot-model.ts';
import { atHour, build, crowd, snapshot, spotAt } from './scenes.ts';

const bestHour = (shares: number[]) => shares.indexOf(Math.max(...shares));

describe('hours', () => {
  test('many people set a best hour; a few do not, however many photos they take', () => {
    const night = crowd(300, [200, 0], 3, (index) => ({ userId: `owl${index % 3}`, ...atHour(3) }));
    const model = build(crowd(200, [0, 0], 3, atHour(11)), crowd(60, [100, 0], 3, atHour(18)), night);
    expect(model.spots.map(({ hourlyShares }) => bestHour(hourlyShares))).toEqual([11, 18, 11]);
    // Three contributors keep 60% of their weight in their own hour; the site's share weighs as 20 contributors.
    expect(model.hourlyShares[3]).toBeCloseTo((1.8 + 1 / 24) / 264, 8);
    expect(model.spots[2].hourlyShares[3]).toBeCloseTo((1.8 + 20 * model.hourlyShares[3]) / 23, 8);
  });

  test("only a spot's own photos name its peak hour, and only beyond chance", () => {
    const allDay = crowd(36, [200, 0], 3, (index) => atHour(8 + (index % 12)));
    const model = build(
      crowd(200, [0, 0], 3, atHour(12)),
      allDay,
      crowd(8, [100, 0], 3, atHour(18)),
      crowd(4, [300, 0], 3, atHour(9)),
    );
    expect(model.spots.map(({ peakHour }) => peakHour)).toEqual([12, undefined, 18, undefined]);
  });

  test('people are counted under their sun and in their month, at a spot and around it', () => {
    // On this site's clocks, which are UTC on the 180th meridian, 12:30 is the middle of the night.
    const busy = crowd(50, [30, 0], 3, { userId: 'busy', takenTime: '2020-12-01T00:30:00' });
    const model = build(
      crowd(20, [0, 0], 3, atHour(12)),
      crowd(10, [40, 0], 3, atHour(0)),
      busy,
      crowd(9, [900, 0]),
    );
    const [night, day, undated] = [0, 40, 900].map((east) => spotAt(model, [east, 0])!);
    const total = (counts) => counts.reduce((sum, count) => sum + count, 0);
    expect([night.peopleBySun[0], day.peopleBySun[0], total(day.peopleBySun)]).toEqual(
      [20, 0, 11].map((count) => expect.closeTo(count, 6)),
    );
    expect([day.peopleByMonth[4], day.peopleByMonth[11]]).toEqual([10, expect.closeTo(1, 6)]);
    expect(day.nearbyBySun[0] / total(day.nearbyBySun)).toBeCloseTo(20 / 31, 6);
    expect(undated).toMatchObject({ peopleBySun: [], nearbyBySun: [], peopleByMonth: [], seasonMonths: [] });
  });

  test('smoothing wraps at midnight', () => {
    const { hourlyShares } = build(crowd(9, [0, 0], 3, atHour(23)));
    expect(hourlyShares[0]).toBe(hourlyShares[22]);
    expect(hourlyShares[0]).toBeGreaterThan(10 * hourlyShares[1]);
  });

  test('a photo without a time of day counts for place, and for no hour', () => {
    const model = build(
      crowd(30, [0, 0], 3, atHour(15)),
      crowd(60, [100, 0], 3, { takenTime: '2020-05-01' }),
    );
    expect(spotAt(model, [100, 0])).toMatchObject({
      popularity: 1,
      hourlyShares: model.hourlyShares.map((share) => expect.closeTo(share, 10)),
    });
    expect(model.hourlyShares[0]).toBe(Math.min(...model.hourlyShares));
  });

  test('a site without times has no hours', () => {
    expect(build(crowd(30, [0, 0]))).toMatchObject({
      hourlyShares: [],
      spots: [{ hourlyShares: [] }],
      microPois: [{ secondOfDay: undefined }],
    });
  });
});

describe('equations 9 and 10', () => {
  test('use the weights of the site, and leave out photos without counts', () => {
    const counts = [{ viewCount: 10, likeCount: 1 }, { viewCount: 0, likeCount: 0 }, {}];
    const photos = [...crowd(3, [0, 0], 3, (index) => counts[index]), ...crowd(4, [500, 0])];
    const model = buildSpotModel(snapshot(photos, { viewWeight: 0.1, likeWeight: 1 }));
    expect(spotAt(model, [0, 0])!.socialPopularity).toBeCloseTo((1 - Math.exp(-2) + 0) / 2, 10);
    expect(spotAt(model, [500, 0])!.socialPopularity).toBeUndefined();
  });

  test("a photo with views alone gets the site's usual likes", () => {
    const model = build(
      crowd(5, [0, 0], 3, { viewCount: 100 }),
      crowd(6, [500, 0], 3, { viewCount: 0, likeCount: 4 }),
    );
    expect(spotAt(model, [0, 0])!.socialPopularity).toBeCloseTo(1 - Math.exp(-0.3 - 0.4), 10);
  });

  test('a micro-POI averages over photos, as printed, and a spot over photographers', () => {
    const model = build(
      crowd(7, [0, 0], 1, { userId: 'star', viewCount: 1e6 }),
      crowd(3, [0, 0], 2, { viewCount: 0 }),
    );
    expect(model.microPois).toMatchObject([{ socialPopularity: 0.7 }]);
    expect(model.spots).toMatchObject([{ socialPopularity: 0.25 }]);
  });
});

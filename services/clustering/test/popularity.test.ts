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

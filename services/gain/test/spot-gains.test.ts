import { describe, expect, test } from 'vitest';
import { crowd, gainAt, modelOfShots } from './sites.ts';

/** t + 60 doubles from frame to frame, so frames lie exactly on a curve with alpha = 1 / ln 2. */
const doubling = (spot) => [0, 60, 180, 420].map((seconds) => ({ spot, seconds }));
const ALPHA = 1 / Math.LN2;
const usual = crowd(10, () => doubling(0));

describe('curves', () => {
  test('frames that lie on a curve give that curve', () => {
    const { spots, staysAssumed } = modelOfShots(usual);
    expect(staysAssumed).toBe(false);
    expect(spots[0].curve.alpha).toBeCloseTo(ALPHA, 9);
    expect(spots[0].curve.gamma).toBeCloseTo(1 - ALPHA * Math.log(60), 9);
    expect(spots[0].rSquared).toBeCloseTo(1, 9);
    expect(spots[0]).toMatchObject({ stayCount: 10, walkerCount: 0, meanGain: 4, meanStaySeconds: 420 });
  });

  test('a word counts once a stay, and a photo without words is left out', () => {
    // Gains 2, 4 and 6 at 0, 60 and 180 s after the first photo with words.
    const stay = [
      [0, []],
      [20, [0, 1]],
      [80, [1, 2, 3]],
      [150, []],
      [200, [0, 3, 4, 5]],
    ].map(([seconds, words]) => ({ spot: 0, seconds, words }));
    const wordless = doubling(0).map((shot) => ({ ...shot, words: [] }));
    const [spot] = modelOfShots([...crowd(5, () => stay), ...crowd(5, () => wordless, 5)]).spots;
    expect(spot.curve.alpha).toBeCloseTo(2 * ALPHA, 9);
    expect(gainAt(spot.curve, 0)).toBeCloseTo(2, 9);
    expect(spot.meanGain).toBe(6);
  });

  test('photos after a pause of over ten minutes count for the stay, and not for the curve', () => {
    const [spot] = modelOfShots(crowd(10, () => [...doubling(0), { spot: 0, seconds: 2000 }])).spots;
    expect(spot.curve.alpha).toBeCloseTo(ALPHA, 9);
    expect(spot).toMatchObject({ meanGain: 5, meanStaySeconds: 2000 });
  });

  test('a spot where nothing new is ever seen still has a positive slope', () => {
    const { spots } = modelOfShots(crowd(10, () => doubling(0).map((shot) => ({ ...shot, words: [7] }))));
    expect(spots[0].curve.alpha).toBeCloseTo(0.02, 9);
    expect(spots[0].rSquared).toBeUndefined();
  });

  test("a spot leans on the site's curve by five votes", () => {
    // Both spots are observed at the same two times, so their slopes average: ALPHA at one, 3 ALPHA at the other.
    const stay = (spot, later) => [
      { spot, seconds: 0, words: [0] },
      { spot, seconds: 60, words: later },
    ];
    const shots = [...crowd(15, () => stay(0, [1])), ...crowd(5, () => stay(1, [1, 2, 3]), 15)];
    const { spots, siteCurve } = modelOfShots(shots);
    expect(siteCurve.alpha).toBeCloseTo(((15 * 1 + 5 * 3) / 20) * ALPHA, 9);
    expect(spots[1].curve.alpha).toBeCloseTo(((5 * 3 + 5 * 1.5) / 10) * ALPHA, 9);
    expect(spots[2].curve.alpha).toBeCloseTo(siteCurve.alpha, 9);
    expect(spots[2].rSquared).toBeUndefined();
  });

  test('one person with 6,000 frames in 20 stays hardly moves a spot of ten others', () => {
    const bulk = crowd(20, (day) =>
      Array.from({ length: 300 }, (_, frame) => ({
        user: 'bulk',
        spot: 0,
        seconds: day * 86_400 + frame * 8,
      })),
    );
    const [spot] = modelOfShots([...usual, ...bulk]).spots;
    expect(spot.curve.alpha / ALPHA).toBeLessThan(1.1);
    expect(spot.meanGain).toBeCloseTo((10 * 4 + 3 * 4) / 11, 6);
    expect(spot.minStaySeconds).toBe(300);
  });
});

describe('stay lengths', () => {
  test('a single photo or burst is a stay of unknown length, not of zero', () => {
    const passersBy = crowd(40, (index) => [0, index % 3].map((seconds) => ({ spot: 0, seconds })), 10);
    const [spot] = modelOfShots([...usual, ...passersBy]).spots;
    expect(spot).toMatchObject({ stayCount: 50, meanStaySeconds: 420 });
    expect(spot.curve.alpha).toBeCloseTo(ALPHA, 9);
    expect(spot.meanGain).toBeCloseTo((10 * 4 + 40 * 1) / 50, 9);
  });

  test('the bounds are the lower quartile and the 95th percentile', () => {
    const shots = crowd(20, (index) => [0, 50 * (index + 1)].map((seconds) => ({ spot: 0, seconds })));
    // The longest stay, 1,000 s, counts as 950 s in the mean.
    const expected = { minStaySeconds: 250, maxStaySeconds: 950, meanStaySeconds: 522.5 };
    expect(modelOfShots(shots).spots[0]).toMatchObject(expected);
  });

  test('where everybody hurries, a walk may still linger', () => {
    const shots = crowd(20, () => [0, 12].map((seconds) => ({ spot: 0, seconds })));
    expect(modelOfShots(shots).spots[0]).toMatchObject({ minStaySeconds: 30, maxStaySeconds: 600 });
  });
});

describe('thin evidence', () => {
  test.each([
    ['no times of day', crowd(50, () => [{ spot: 0 }, { spot: 0 }, { spot: 1 }])],
    ['single photos only', crowd(50, () => [{ spot: 0, seconds: 0 }])],
    ['four people', crowd(4, () => doubling(0))],
  ])('with %s, stays are assumed', (_, shots) => {
    const { spots, staysAssumed, transit } = modelOfShots(shots);
    expect(staysAssumed).toBe(true);
    expect(transit).toEqual({ metersPerSecond: 1.1, transits: [] });
    expect(spots[0]).toMatchObject({ minStaySeconds: 60, meanStaySeconds: 240, maxStaySeconds: 900 });
    expect(spots[0].curve.alpha).toBe(1.5);
    expect(gainAt(spots[0].curve, 0)).toBeCloseTo(1, 9);
  });

  test("a personal site counts one person's trips", () => {
    const shots = crowd(6, (day) =>
      [...doubling(0), { spot: 1, seconds: 600 }].map(({ spot, seconds }) => ({
        user: 'me',
        spot,
        seconds: day * 86_400 + seconds,
      })),
    );
    const [shared, personal] = [false, true].map((flag) => modelOfShots(shots, { personal: flag }));
    expect([shared.staysAssumed, shared.spots[0].walkerCount]).toEqual([true, 1]);
    expect([personal.staysAssumed, personal.spots[0].walkerCount]).toEqual([false, 6]);
    expect(personal).toMatchObject({ tripCount: 6, meanTripSeconds: 600 });
  });
});

import { encode, GainModel } from '@forage/api';
import { DEMO_SITE, simulateSite } from '@forage/simulator';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gainAt, modelOfShots, modelOfSimulation } from './sites.ts';

test.each([0.9, 1.35])('recovers the curves, stays and speed of a simulated site at %f m/s', (speed) => {
  const site = simulateSite({ ...DEMO_SITE, photoCount: 20_000, walkingMetersPerSecond: speed });
  const model = modelOfSimulation(site);
  expect(Math.abs(model.transit.metersPerSecond / speed - 1)).toBeLessThan(0.03);
  expect(model.transit.transits).toEqual([]);
  site.spots.forEach(({ curve, typicalStaySeconds }, index) => {
    const found = model.spots[index];
    expect(Math.abs(found.curve.alpha / curve.alpha - 1)).toBeLessThan(0.12);
    expect(Math.abs(gainAt(found.curve, 300) / gainAt(curve, 300) - 1)).toBeLessThan(0.1);
    expect(found.rSquared).toBeGreaterThan(0.9);
    expect(Math.abs(found.meanStaySeconds / typicalStaySeconds - 1)).toBeLessThan(0.4);
    expect(found.minStaySeconds).toBeLessThan(typicalStaySeconds);
    expect(found.maxStaySeconds).toBeGreaterThan(typicalStaySeconds);
  });
});

test('any photos give a stored model that a planner can use', () => {
  const shot = fc.record({
    user: fc.nat(12),
    spot: fc.integer({ min: -1, max: 2 }),
    seconds: fc.oneof(fc.nat(300), fc.nat(9000), fc.constant(undefined)),
    words: fc.uniqueArray(fc.nat(30), { maxLength: 8 }),
  });
  const sites = fc.array(shot, { minLength: 1, maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(sites, fc.boolean(), (shots, personal) => {
      const model = GainModel.decode(encode(GainModel, modelOfShots(shots, { spotCount: 4, personal })));
      expect(model.spots).toHaveLength(4);
      for (const spot of model.spots) {
        expect(spot.curve.alpha).toBeGreaterThan(0);
        expect(gainAt(spot.curve, 0)).toBeGreaterThanOrEqual(0);
        expect(spot.rSquared ?? 0).toBeLessThanOrEqual(1);
        expect(spot.meanGain).toBeGreaterThan(0);
        expect(spot.meanStaySeconds).toBeGreaterThan(0);
        expect(spot.minStaySeconds).toBeGreaterThanOrEqual(30);
        expect(spot.maxStaySeconds).toBeGreaterThan(spot.minStaySeconds);
        expect(spot.maxStaySeconds).toBeLessThanOrEqual(2700);
      }
      expect(model.transit.metersPerSecond).toBeGreaterThanOrEqual(0.8);
      expect(model.transit.metersPerSecond).toBeLessThanOrEqual(Math.fround(1.6));
      for (const { firstSpot, secondSpot, seconds } of model.transit.transits) {
        expect((110 * (secondSpot - firstSpot)) / seconds).toBeLessThanOrEqual(1.6);
      }
    }),
    { seed: 1 },
  );
});

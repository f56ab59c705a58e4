import { distanceMeters } from '@forage/geo';
import { DEMO_SITE, simulateSite } from '@forage/simulator';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildSpotModel } from '../src/spot-model.ts';
import { atHour, crowd, snapshot } from './scenes.ts';

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => sum(values) / values.length;

describe.for([1, 2, 3])('a simulated site, seed %i', (seed) => {
  const site = simulateSite({ ...DEMO_SITE, seed, photoCount: 12_000 });
  const progress: number[] = [];
  const model = buildSpotModel(snapshot(site.photos()), (fraction) => progress.push(fraction));
  const found = site.spots.map((planted) =>
    model.spots.findIndex(
      ({ location }) => distanceMeters(location!, planted.location) < planted.spreadMeters,
    ),
  );

  test('the planted spots are found, and rank above any other', () => {
    expect(found.toSorted((a, b) => a - b)).toEqual([...site.spots.keys()]);
    expect(model.spots.length).toBeLessThanOrEqual(site.spots.length + 2);
  });

  test('photos go to the spot where they were taken', () => {
    const hits = [...site.labeledPhotos()].map(({ spot }, row) =>
      Number(model.photoSpots[row] === (found[spot] ?? -1)),
    );
    expect(mean(hits)).toBeGreaterThan(0.97);
  });

  test('popularity and hours follow what was planted', () => {
    const profiles = found.map((index) => model.spots[index]);
    const popularities = profiles.map(({ popularity }) => popularity);
    expect(mean(popularities.slice(0, 5))).toBeGreaterThan(1.2 * mean(popularities.slice(-5)));
    const meanHour = (chosen: (peakHour: number) => boolean) =>
      mean(
        profiles
          .filter((_, index) => chosen(site.spots[index].peakHour))
          .map(({ hourlyShares }) => sum(hourlyShares.map((share, hour) => share * hour))),
      );
    expect(meanHour((hour) => hour > 15) - meanHour((hour) => hour < 12)).toBeGreaterThan(1);
  });

  test('the same photos give the same model, with steady progress', () => {
    expect(buildSpotModel(snapshot(site.photos()))).toEqual(model);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });
});

test('any model agrees with itself', () => {
  const coordinate = fc.integer({ min: -60, max: 60 });
  const crowds = fc.array(
    fc.record({
      count: fc.integer({ min: 1, max: 30 }),
      place: fc.tuple(coordinate, coordinate),
      spreadMeters: fc.constantFrom(0, 3, 15, 200),
      people: fc.integer({ min: 1, max: 30 }),
      hour: fc.option(fc.integer({ min: 0, max: 23 })),
    }),
  );
  const property = fc.property(crowds, (given) => {
    const photos = given
      .flatMap(({ count, place, spreadMeters, people, hour }) =>
        crowd(count, place, spreadMeters, (index) => ({
          userId: `u${index % people}`,
          ...(hour === null ? {} : atHour(hour)),
        })),
      )
      .concat(crowd(3, [5000, 0]));
    const { spots, microPois, photoSpots, photoMicroPois, hourlyShares } = buildSpotModel(snapshot(photos));
    expect(spots[0].popularity).toBe(1);
    expect(sum(microPois.map(({ weight }) => weight))).toBeCloseTo(1, 8);
    microPois.forEach(({ photoCount }, index) =>
      expect(photoMicroPois.filter((label) => label === index)).toHaveLength(photoCount),
    );
    spots.forEach((spot, index) => {
      const own = photos.filter((_, row) => photoSpots[row] === index);
      expect(spot.photoCount).toBe(own.length);
      expect(spot.photographerCount).toBe(new Set(own.map(({ userId }) => userId)).size);
      expect(spot.photographerCount).toBeGreaterThanOrEqual(3);
      expect(sum(spot.hourlyShares)).toBeCloseTo(hourlyShares.length / 24, 8);
      for (const { location } of own) expect(distanceMeters(location!, spot.location!)).toBeLessThan(50.1);
      for (const earlier of spots.slice(0, index)) {
        expect(earlier.popularity).toBeGreaterThanOrEqual(spot.popularity);
        expect(distanceMeters(earlier.location!, spot.location!)).toBeGreaterThan(14.9);
      }
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

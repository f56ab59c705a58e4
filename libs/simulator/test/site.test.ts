import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { boxContains, distanceMeters } from '@forage/geo';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEMO_SITE, simulateSite, writeCsv } from '../src/index.ts';

const demo = simulateSite(DEMO_SITE);
const labeled = [...demo.labeledPhotos()];
const photosBy = (userId) => labeled.filter(({ photo }) => photo.userId === userId);

test('any size gives that many photos, in order of id, inside the bounds, the same every time', () => {
  const options = fc.record({
    seed: fc.integer(),
    photoCount: fc.nat(300),
    spotCount: fc.integer({ min: 1, max: 40 }),
    center: fc.constantFrom(undefined, { latitude: -16.8, longitude: 180 }),
  });
  fc.assert(
    fc.property(options, (given) => {
      const site = simulateSite(given);
      const photos = [...site.photos()];
      const ids = photos.map(({ photoId }) => photoId);
      expect(photos).toHaveLength(given.photoCount);
      expect([...new Set(ids)].sort()).toEqual(ids);
      expect(photos.every(({ location }) => boxContains(site.bounds, location))).toBe(true);
      expect([...site.photos()]).toEqual(photos);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('photos lie at their spot, and a few stray', () => {
  const placed = labeled.filter(({ spot }) => spot >= 0);
  const meters = placed.map(({ photo, spot }) => distanceMeters(photo.location, demo.spots[spot].location));
  expect(Math.max(...meters)).toBeLessThan(40);
  expect(placed.length / labeled.length).toBeGreaterThan(0.95);
  expect(placed.length).toBeLessThan(labeled.length);
});

test('locals come in three months or more, tourists within days, and bulk uploaders pin albums', () => {
  const distinct = (kind, keyOf) =>
    demo.photographers
      .filter((photographer) => photographer.kind === kind)
      .map(({ userId }) => new Set(photosBy(userId).map(({ photo }) => keyOf(photo))).size);
  expect(Math.min(...distinct('local', ({ takenTime }) => takenTime.slice(0, 7)))).toBe(3);
  expect(Math.max(...distinct('tourist', ({ takenTime }) => takenTime.slice(0, 10)))).toBeLessThan(5);
  expect(Math.max(...distinct('bulk', ({ location }) => location.latitude))).toBeLessThan(4);
  expect(distinct('bulk', ({ tags }) => tags.join())).toEqual([1, 1, 1]);
});

test('a CSV file holds a header and every photo', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'forage-'));
  await writeCsv(join(folder, 'site.csv'), demo.photos());
  const lines = (await readFile(join(folder, 'site.csv'), 'utf8')).trimEnd().split('\n');
  await rm(folder, { recursive: true });
  const { photo } = labeled.at(-1);
  expect(lines).toHaveLength(1 + DEMO_SITE.photoCount);
  expect(lines[0]).toBe('photo_id,user_id,latitude,longitude,taken_time,views,likes,tags');
  expect(lines.at(-1).split(',').slice(2, 4).map(Number)).toEqual(Object.values(photo.location));
  expect(lines.at(-1).split(',').at(-1)).toBe(photo.tags.join(';'));
});

test('spots are photographed near their peak hour, and by those who like their theme', () => {
  const tastes = new Map(demo.photographers.map(({ userId, taste }) => [userId, taste]));
  const placed = labeled.filter(({ spot }) => spot >= 0);
  const mean = (valueOf) =>
    placed.reduce((sum, { photo, spot }) => sum + valueOf(photo, demo.spots[spot]), 0) / placed.length;
  // By chance the distance would be over 3 hours, and the share a sixth.
  expect(
    mean(({ takenTime }, { peakHour }) => Math.abs(+takenTime.slice(11, 13) + 0.5 - peakHour)),
  ).toBeLessThan(2);
  expect(mean(({ userId }, { theme }) => tastes.get(userId)[theme])).toBeGreaterThan(0.25);
});

test('machine tags name what is at the spot, and change nothing else', () => {
  const tagged = [...simulateSite({ ...DEMO_SITE, machineTags: true }).labeledPhotos()];
  const labels = tagged.filter(({ spot }) => spot === 0).flatMap(({ photo }) => photo.machineTags);
  expect(new Set(labels.map(({ label }) => label))).toEqual(new Set(['outdoor', ...demo.spots[0].tags]));
  expect({ ...tagged.at(-1).photo, machineTags: [] }).toEqual(labeled.at(-1).photo);
});

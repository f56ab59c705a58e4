import { LocalFrame } from '@forage/geo';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignSpotIds } from '../src/spot-ids.ts';
import { buildSpotModel } from '../src/spot-model.ts';
import { build, crowd, frame, snapshot, spotAt } from './scenes.ts';

const known = (spotId: string, east: number) => ({ spotId, location: frame.pointAt(east, 0) });
const along = (...easts: number[]) => easts.map((east) => ({ east, north: 0 }));

test("a new id is the end of the place's geohash", () => {
  // The usual example of a geohash, u4pruydqqvj.
  const jutland = new LocalFrame({ latitude: 57.64911, longitude: 10.40744 });
  expect(assignSpotIds(along(0), [], jutland)).toEqual(['uydqq']);
});

test('a known id goes to the closest spot in view, and to only one', () => {
  const ids = assignSpotIds(along(0, 16, 200), [known('gate', 10), known('pond', 150)], frame);
  expect(ids).toEqual([assignSpotIds(along(0), [], frame)[0], 'gate', expect.stringMatching(/^\w{5}$/)]);
});

test('a new spot never takes the id of one that has gone', () => {
  const [id] = assignSpotIds(along(0), [], frame);
  expect(assignSpotIds(along(0), [known(id, 900)], frame)).toEqual([`${id}-2`]);
});

test('ids last when more photos move and reorder the spots', () => {
  const photos = [...crowd(20, [0, 0]), ...crowd(5, [80, 0])];
  const before = build(photos);
  const more = snapshot([...photos, ...crowd(60, [88, 0]), ...crowd(9, [300, 0])]);
  const after = buildSpotModel({ ...more, knownSpots: before.spots });
  expect(spotAt(after, [88, 0])!.spotId).toBe(spotAt(before, [80, 0])!.spotId);
  expect(spotAt(after, [0, 0])!.spotId).toBe(spotAt(before, [0, 0])!.spotId);
});

test('ids never collide, however close the spots', () => {
  const easts = fc.array(fc.integer({ min: 0, max: 80 }), { maxLength: 30 });
  const property = fc.property(easts, easts, (earlier, later) => {
    const knownSpots = assignSpotIds(along(...earlier), [], frame).map((id, index) =>
      known(id, earlier[index]),
    );
    expect(new Set(assignSpotIds(along(...later), knownSpots, frame)).size).toBe(later.length);
  });
  fc.assert(property, { seed: 1 });
});

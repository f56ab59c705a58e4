import { Photo } from '@forage/api';
import { toJson } from '@forage/api/json';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { photoJson } from '../src/commands/import/photo-json.ts';

test("a photo's line is the protobuf library's, with any of its fields", () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 3 });
  const number = fc.oneof(
    fc.constant(0),
    fc.integer({ min: -900, max: 900 }).map((tenths) => Math.fround(tenths / 10)),
  );
  const texts = Object.entries(Photo.create()).flatMap(([name, value]) =>
    value === '' ? [[name, text]] : [],
  );
  const fields = {
    ...Object.fromEntries(texts),
    location: fc.record({ latitude: number, longitude: number }),
    uploadTime: fc.nat(4e9).map((quarters) => new Date(250 * quarters)),
    viewCount: fc.nat(2),
    likeCount: fc.nat(2),
    tags: fc.array(text, { maxLength: 2 }),
    machineTags: fc.array(fc.record({ label: text, score: number }), { maxLength: 2 }),
    coarseLocation: fc.boolean(),
    headingDegrees: number,
  };
  expect(Object.keys(fields).sort()).toEqual(Object.keys(Photo.create()).sort());
  const property = fc.property(fc.record(fields, { requiredKeys: [] }), (some) => {
    const photo = Photo.create(some);
    expect(photoJson(photo)).toBe(JSON.stringify(toJson(Photo, photo)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

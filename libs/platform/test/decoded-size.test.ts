import { encode, ImportPhotosRequest, ImportSummary, type MessageType, SolveRouteRequest } from '@forage/api';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkDecodedSize } from '../src/host/decoded-size.ts';

const photo = { photoId: 'a', tags: ['b', 'c'], machineTags: [{ label: 'd' }], location: { latitude: 1 } };
const SAMPLES: [MessageType<unknown>, object][] = [
  [ImportPhotosRequest, { photos: [photo, { ...photo, uploadTime: new Date(0) }, {}] }],
  [SolveRouteRequest, { places: [{ windows: [{}, {}] }, { prize: 1 }], travelSeconds: [0, 1, 2, 3] }],
  [ImportSummary, { rejections: { a: 1, b: 2 }, samplePhotos: [photo] }],
];

/** The least that V8 could spend on a value: a word for each property or item, and a byte for each letter. */
function leastBytes(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || !value) return 0;
  return Object.values(value).reduce((sum: number, each) => sum + 8 + leastBytes(each), 16);
}

test.each(SAMPLES)('no damaged request decodes to more than the scan allowed for (%#)', (type, fields) => {
  const whole = encode(type, type.create(fields));
  const edit = fc.tuple(
    fc.nat(whole.length),
    fc.nat(2),
    fc.array(fc.oneof(fc.nat(24), fc.nat(255)), { maxLength: 3 }),
  );
  let decodedCount = 0;
  const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
    const bytes = Uint8Array.from(
      edits.reduce((all, [at, cut, added]) => all.toSpliced(at, cut, ...added), [...whole]),
    );
    let allowedBytes, message;
    try {
      allowedBytes = checkDecodedSize(type, bytes);
      message = type.decode(bytes);
    } catch {
      return;
    }
    decodedCount++;
    expect(leastBytes(message)).toBeLessThanOrEqual(allowedBytes);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(decodedCount).toBeGreaterThan(500);
});

// ts-proto would leave the inner message at these, and read the photos that follow as the request's own.
test.each([
  ['a tag of zero', [0x12, 0x05, 0x00, 0x12, 0x00, 0x12, 0x00]],
  ['the end of a group', [0x12, 0x05, 0x0c, 0x12, 0x00, 0x12, 0x00]],
  ['a text longer than its photo', [0x12, 0x02, 0x0a, 0x02, 0x0a, 0x04, 0x12, 0x00, 0x12, 0x00]],
])('%s cannot hide items from the scan', (_, bytes) => {
  expect(ImportPhotosRequest.decode(Uint8Array.from(bytes)).photos).toHaveLength(3);
  expect(() => checkDecodedSize(ImportPhotosRequest, Uint8Array.from(bytes))).toThrow(
    /illegal tag|skip|overruns/,
  );
});

import { encode, Snapshot, SpotModel, WordModel } from '@forage/api';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeColumns } from '../src/columns/index.ts';

const uint32s = fc.array(fc.oneof(fc.nat(200), fc.nat(2 ** 32 - 1)));
const [doubles, floats, sint32s] = [fc.double(), fc.float(), fc.integer()].map((value) => fc.array(value));
const texts = fc.array(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }));
const optional = (fields) => fc.option(fc.record(fields), { nil: undefined });
const termLists = optional({ vocabulary: texts, offsets: uint32s, terms: uint32s });
const wordSets = optional({ vocabularySize: fc.nat(), offsets: uint32s, words: uint32s, labels: texts });

const FIELDS = {
  snapshot: {
    siteId: fc.string(),
    seed: fc.nat(),
    origin: optional({ latitude: fc.double() }),
    userIds: texts,
    photoIds: texts,
    photographers: uint32s,
    latitudes: doubles,
    longitudes: doubles,
    placements: fc.array(fc.nat(3)),
    takenSeconds: doubles,
    takenDays: floats,
    secondsOfDay: floats,
    viewCounts: floats,
    likeCounts: floats,
    tags: termLists,
    machineTags: termLists,
    imageIds: texts,
    titles: texts,
    headingsDegrees: floats,
  },
  spots: {
    spots: fc.array(fc.record({ spotId: fc.string(), hourlyShares: floats })),
    photoSpots: sint32s,
    photoMicroPois: sint32s,
    hourlyShares: floats,
  },
  words: {
    gainWords: wordSets,
    topicWords: wordSets,
    concepts: wordSets,
    codebook: optional({ centers: floats }),
  },
};

function withArrays(value) {
  if (typeof value !== 'object') return value;
  if (Symbol.iterator in value) return Array.from(value, withArrays);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, withArrays(field)]));
}

test.each([
  ['snapshot', Snapshot],
  ['spots', SpotModel],
  ['words', WordModel],
])('the columns of %s hold what the generated decoder reads, and encode to the same bytes', (name, type) => {
  fc.assert(
    fc.property(fc.record(FIELDS[name]), (fields) => {
      const bytes = encode(type, type.create(fields));
      const columns = decodeColumns(type, bytes);
      expect(withArrays(columns)).toEqual(type.decode(bytes));
      expect(encode(type, columns).equals(bytes)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('only the columns asked for are decoded, and they outlive the bytes', () => {
  const bytes = encode(
    Snapshot,
    Snapshot.create({ photoIds: ['a', 'é'], latitudes: [1, 2], longitudes: [3, 4] }),
  );
  const { photoIds, latitudes, longitudes } = decodeColumns(Snapshot, bytes, ['photoIds', 'latitudes']);
  bytes.fill(0);
  expect([photoIds.at(1), latitudes, longitudes]).toEqual(['é', Float64Array.of(1, 2), []]);
});

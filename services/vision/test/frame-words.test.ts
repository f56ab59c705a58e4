import { Evidence, Photo } from '@forage/api';
import { snapshotOf } from '@forage/snapshot';
import { expect, test } from 'vitest';
import { buildWordModel } from '../src/words/word-model.ts';

function wordsOf(shots) {
  const location = { latitude: 43, longitude: 10 };
  const photos = shots.map(([userId, takenTime]) => Photo.create({ userId, takenTime, location }));
  return buildWordModel(snapshotOf({ siteId: 'site', timeZone: 'UTC' }, photos));
}

test("a burst is one word, whatever its order in the file, and never takes in another person's photo", async () => {
  const { artifact, summary } = await wordsOf([
    ['ann', '2020-05-01T10:00:08'],
    ['ann', '2020-05-01T10:00:14'],
    ['bob', '2020-05-01T10:00:01'],
    ['ann', '2020-05-01T10:00:00'],
    ['ann', '2020-05-01T10:00:03'],
  ]);
  expect(artifact.gainWords).toEqual({
    evidence: Evidence.FRAMES,
    vocabularySize: 3,
    synonyms: [],
    weights: [],
    offsets: [0, 1, 2, 3, 4, 5],
    labels: [],
    words: [0, 1, 2, 0, 0],
  });
  expect(summary).toBe('gain from 3 distinct frames; topics from nothing (too few images or tags)');
});

test('photos without a time of day are never a burst', async () => {
  const { artifact } = await wordsOf(['2020-05-01', '2020-05-01', ''].map((takenTime) => ['ann', takenTime]));
  expect(artifact.gainWords.words).toEqual([0, 1, 2]);
});

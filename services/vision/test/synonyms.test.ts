import { packVector, wordsOf } from '@forage/content';
import { expect, test } from 'vitest';
import { inputsOf, type Shot, times } from '../../../libs/content/test/sites.ts';
import { withMeanings } from '../src/words/word-meanings.ts';

/** Each tag's senses are angles in a plane, in degrees, so that every cosine is known. */
async function merge(shots: Shot[], angles?: Record<string, number[]>) {
  const { snapshot, words } = inputsOf(shots);
  const vectorAt = (degrees: number) =>
    packVector(Float32Array.of(Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)));
  const result = await withMeanings({ artifact: words, summary: '' }, snapshot, async (texts) =>
    angles ? texts.map((text) => (angles[text] ?? []).map(vectorAt)) : 'it is not here',
  );
  const { labels, synonyms } = result.artifact.concepts!;
  const groups = synonyms.flatMap(({ tags }, word) =>
    tags.length > 0 ? [labels[word], ...tags].join(' ') : [],
  );
  return { ...result, groups };
}

const tagging = (count: number, spot: number, ...tags: string[]) =>
  times(count, (n) => ({ userId: `${tags.join()}${spot}/${n}`, spot, tags }));

test('tags of the same meaning are merged only where the photos agree', async () => {
  const angles = { kirche: [0], church: [5] };
  const groupsOf = async (...shots: Shot[][]) => (await merge(shots.flat(), angles)).groups;
  expect(await groupsOf(tagging(4, 0, 'kirche'), tagging(3, 0, 'church'))).toEqual(['kirche church']);
  expect(await groupsOf(tagging(4, 0, 'kirche'), tagging(3, 9, 'church'))).toEqual([]);
  expect(
    await groupsOf(tagging(4, 0, 'kirche'), tagging(3, 9, 'church'), tagging(1, 20, 'kirche', 'church')),
  ).toEqual(['kirche church']);
});

test('a photo that had both has the concept once, and keeps its other tags', async () => {
  const shots = [...tagging(3, 0, 'kirche', 'rare', 'church'), ...tagging(1, 0, 'church'), ...tagging(1, 0)];
  const { concepts } = (await merge(shots, { kirche: [0], church: [5] })).artifact;
  expect([2, 3, 4].map((row) => wordsOf(concepts!, row).map((word) => concepts!.labels[word]))).toEqual([
    ['church', 'rare'],
    ['church'],
    [],
  ]);
});

test.each([
  ['a close word behind a closer one', { snow: [0], schnee: [3], winter: [28] }, ['snow schnee']],
  ['a compound and its part', { park: [0], parkplatz: [3] }, []],
  ['two compounds of one word', { hofkirche: [0], frauenkirche: [3] }, []],
  ['words that are not understood', { laub: [], werbung: [] }, []],
  ['a less likely sense that a companion confirms', { house: [0], haus: [90, 4] }, ['house haus']],
])('on the same photos, %s', async (_, angles, expected) => {
  expect((await merge(tagging(9, 0, ...Object.keys(angles)), angles)).groups).toEqual(expected);
});

test('without the model, spellings are merged and the build says so', async () => {
  const shots = [
    ...tagging(4, 0, 'street art', 'bridge', 'new'),
    ...tagging(3, 0, 'bridges'),
    ...tagging(3, 9, 'streetart', 'news'),
  ];
  expect(await merge(shots)).toMatchObject({
    groups: ['street art streetart', 'bridge bridges'],
    summary: expect.stringContaining('compared by spelling (it is not here)'),
    parameters: { textModel: 'none' },
    artifact: { meanings: [], textModelId: '' },
  });
});

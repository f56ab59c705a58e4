import { Evidence, WordSets } from '@forage/api';
import { describe, expect, test } from 'vitest';
import { inputsOf, type Shot, times } from '../../../libs/content/test/sites.ts';
import { diversity, similarity } from '../src/model/shares.ts';
import { leadingConcepts } from '../src/site-topics.ts';
import { match, modelOf } from './support.ts';

const THEMES = [
  ['rose', 'tulip'],
  ['steam train', 'station'],
];
/** Even spots show flowers and odd ones trains. Everyone pastes the region's name on every photo. */
const SHOTS: Shot[] = times(10, (person) =>
  times(8, (spot) => ({
    userId: `u${person}`,
    spot,
    tags: [...THEMES[spot % 2], 'saxony'],
    viewCount: person,
  })),
);

const themesOf = (model: ReturnType<typeof modelOf>) =>
  model.conceptProbabilities.map((topic) => leadingConcepts(model, topic, 2).map(({ label }) => label));
const tagged = (siteId: string, ...labels: string[]) => ({ siteId, words: [], labels });
const FLOWERS = [1, 0, 1, 0, 1, 0, 1, 0];
const TRAINS = [0, 1, 0, 1, 0, 1, 0, 1];

test('equation 22 and equation 16, worked by hand', () => {
  expect(diversity(Float64Array.of(0.5, 0.25, 0.25, 0))).toBeCloseTo(1.5 * Math.LN2, 12);
  const spot = [
    { topic: 1, share: 0.75 },
    { topic: 3, share: 0.25 },
  ];
  // (0.5 × 0.75) / (√0.5 × √0.625)
  expect(similarity(Float64Array.of(0.5, 0.5, 0), spot)).toBeCloseTo(0.670_820_4, 6);
  expect(similarity(Float64Array.of(0.5, 0.5, 0), [])).toBe(0);
});

describe('from tags', () => {
  const model = modelOf(inputsOf(SHOTS));

  test('each theme is a topic, shown by its own photos', () => {
    expect(themesOf(model).sort((a, b) => a[0].localeCompare(b[0]))).toEqual(THEMES);
    for (const [index, { photos }] of model.topics.entries()) {
      expect(photos[0]).toMatchObject({ userId: 'u9', concepts: themesOf(model)[index] });
    }
  });

  test("one person's pasted tags are left out or, where others use them too, make one vote", () => {
    const pasted = times(800, (n) => ({ userId: 'bulk', spot: n % 8, tags: ['myholiday', 'sky', 'blue'] }));
    const others = times(2, (n) => ({ userId: `u${n}`, spot: n, tags: ['sky', 'blue'] }));
    const { concepts, topics } = modelOf(inputsOf([...SHOTS, ...pasted, ...others]));
    const votesFor = (label: string) =>
      topics.reduce(
        (sum, { concepts: row }) => sum + (row!.votes[row!.terms.indexOf(concepts.indexOf(label))] ?? 0),
        0,
      );
    expect(['myholiday', 'sky', 'rose'].map(votesFor)).toEqual([
      0,
      expect.closeTo(3, 1),
      expect.closeTo(10, 1),
    ]);
  });

  test('a spot of one theme is not diverse, and one without tags has no topics', () => {
    const mixed = times(10, (n) => [
      { userId: `m${n}`, spot: 8, tags: THEMES[n % 2] },
      { userId: `m${n}`, spot: 9 },
    ]);
    const { spots } = modelOf(inputsOf([...SHOTS, ...mixed]));
    expect(spots[9]).toEqual({ spotId: 's9', topics: [], diversity: undefined });
    expect(spots[8].topics.length).toBeGreaterThan(0);
    expect(spots[0].diversity).toBeLessThan(0.1);
  });

  test("a user's tags carry over from other sites, however they are spelt", async () => {
    const photos = [tagged('a', 'SteamTrain'), tagged('b', 'Station', 'saxony'), tagged('c', 'beach')];
    const { similarities, basis } = await match(model, { photos });
    expect(similarities.map(Math.round)).toEqual(TRAINS);
    expect(basis).toMatchObject({ photoCount: 2, siteCount: 2 });
  });

  test('interests count alike, and those that the site lacks are named', async () => {
    const roses = await match(model, { interests: ['Roses', 'volcanoes'] });
    expect(roses.similarities.map(Math.round)).toEqual(FLOWERS);
    expect(roses.basis).toMatchObject({ interests: ['Roses'], unknownInterests: ['volcanoes'] });
    const both = (await match(model, { interests: ['roses', 'trains'] })).similarities;
    expect(both).toEqual(FLOWERS.map(() => 1));
    expect((await match(model, { interests: ['saxony'] })).similarities).toHaveLength(8);
  });

  test.each([
    [{}, /not known/],
    [{ photos: [tagged('a', 'beach')] }, /nothing in common/],
    [{ interests: ['volcanoes', '', '!'] }, /none of the interests/],
  ])('no taste is made up for %j', async (visitor, reason) => {
    expect(await match(model, visitor)).toMatchObject({
      similarities: [],
      unknownReason: expect.stringMatching(reason),
    });
  });
});

test('topics of visual words are named by their concepts, and suit images, tags and interests', async () => {
  const inputs = inputsOf(
    SHOTS.map((shot) => ({ ...shot, tags: shot.tags!.slice(0, 2) })),
    { evidence: Evidence.IMAGES },
  );
  inputs.words.topicWords = WordSets.create({
    evidence: Evidence.IMAGES,
    vocabularySize: 7,
    offsets: times(SHOTS.length + 1, (row) => 4 * row),
    words: SHOTS.flatMap(({ spot }) => (spot! % 2 ? [0, 4, 5, 6] : [0, 1, 2, 3])),
  });
  const model = modelOf(inputs);
  expect(themesOf(model)).toEqual(expect.arrayContaining(THEMES));
  const images = [{ siteId: '', words: [0, 4, 5], labels: ['rose'] }];
  expect((await match(model, { images })).similarities.map(Math.round)).toEqual(TRAINS);
  expect((await match(model, { photos: [tagged('a', 'tulip')] })).similarities.map(Math.round)).toEqual(
    FLOWERS,
  );
  expect((await match(model, { interests: ['trains'] })).similarities.map(Math.round)).toEqual(TRAINS);
});

test('a site without tags has no topics, and says so', async () => {
  const model = modelOf(inputsOf(SHOTS.map((shot) => ({ ...shot, tags: [] }))));
  expect(model).toMatchObject({ evidence: Evidence.UNSPECIFIED, topics: [] });
  expect((await match(model, { interests: ['roses'] })).unknownReason).toMatch(/no topics/);
});

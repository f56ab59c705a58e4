import { Audience, Evidence, GapKind, InsightMethod, WordSets } from '@forage/api';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { audienceGaps } from '../src/answers/gaps.ts';
import { highlightsAnywhere } from '../src/answers/highlights.ts';
import { buildCharacterModel } from '../src/model/character-model.ts';
import { contrasts } from '../src/model/measures.ts';
import { inputsOf, residence, type Shot, siteOf, times, VISIT } from './support.ts';

const { LOCALS, TOURISTS } = Audience;
const idsOf = (photos: { photoId: string }[]) => photos.map(({ photoId }) => photoId);

describe("the paper's equations, worked by hand", () => {
  // 16 tourists with a photo each: 4 show a latte, 8 a pier, and all 16 "outdoor".
  const seattle = siteOf(
    times(16, (n) => ({
      userId: `u${n}`,
      takenTime: VISIT,
      likeCount: [20, 1, 0, 0, 20][n] ?? 0,
      tags: [
        'outdoor',
        ...(n < 4 ? ['latte'] : []),
        ...(n >= 1 && n < 9 ? ['pier'] : []),
        ...(n < 2 ? ['tpyo'] : []),
      ],
    })),
  );
  // 48 more photos, of which 12 show a pier.
  const boston = siteOf(
    times(48, (n) => ({ userId: `b${n}`, tags: n < 12 ? ['outdoor', 'pier'] : ['outdoor'] })),
  );

  test('equation 1 is p(c,l) log p(l)/p(c,l), over the photos of all sites', () => {
    // latte: 4/64 × log2(16/4) = 1/8. pier: 8/64 × log2(16/8) = 1/8. outdoor: 16/64 × log2(1) = 0.
    const bits = (...others: (typeof boston.model)[]) =>
      Object.fromEntries(
        seattle
          .paper(...others)
          .concepts(TOURISTS)
          .map(({ label, score }) => [label, score]),
      );
    expect(bits(boston.model)).toEqual({ outdoor: 0, pier: 1 / 8, latte: 1 / 8 });
    expect(bits()).toEqual({ outdoor: 0, pier: 1 / 2, latte: 1 / 2 });
    expect(seattle.paper().labels(TOURISTS)[0]).toBe('outdoor');
  });

  test('H(C|L) sums it over concepts and sites', () => {
    // Boston's pier adds 12/64 × log2(48/12) = 3/8.
    expect(seattle.paper(boston.model).elsewhere.conditionalEntropyBits).toBe(1 / 8 + 1 / 8 + 3 / 8);
  });

  test("equation 2 is log favourites over the mean of a photo's entropies", () => {
    // Photos 0 and 4 have "outdoor" and one concept of 1/8. Photo 1 has a single favourite, whose log is zero.
    const photos = seattle.paper(boston.model).photos(TOURISTS);
    expect(idsOf(photos)).toEqual(['p0000', 'p0004']);
    expect(photos[0].score).toBeCloseTo(Math.log(20) / ((0 + 1 / 8) / 2), 9);
  });

  test('the default puts a concept of every photo last', () => {
    expect(seattle.contrast().labels().at(-1)).toBe('outdoor');
  });
});

test("the contrast is Monroe's log-odds", () => {
  // The prior's 4 votes split 2 and 2: the odds are (8 + 2)/(2 + 2) against (2 + 2)/(8 + 2).
  const [first, second] = contrasts([8, 2], [2, 8]);
  expect(first.logOdds).toBeCloseTo(Math.log(6.25), 12);
  expect(first.z).toBeCloseTo(Math.log(6.25) / Math.sqrt(1 / 10 + 1 / 4), 12);
  expect(second.z).toBeCloseTo(-first.z, 12);
});

describe('a town', () => {
  const shots: Shot[] = [
    ...times(8, (n) => [
      ...residence(`l${n}`),
      {
        userId: `l${n}`,
        spot: 1,
        takenTime: VISIT,
        tags: ['market', 'bread', 'nikon', '2020'],
        viewCount: 10 * n,
      },
      ...(n < 2 ? [{ userId: `l${n}`, spot: 0, takenTime: VISIT, tags: ['castle'], viewCount: 10 }] : []),
    ]),
    ...times(30, (n) => ({
      userId: `t${n}`,
      spot: n < 28 ? 0 : 1,
      takenTime: VISIT,
      tags: [n < 28 ? 'castle' : 'market', 'canon', 'Testville', 'italy'],
      viewCount: 100 + n,
    })),
    ...times(500, () => ({ userId: 't0', takenTime: VISIT, tags: ['ourwedding'], viewCount: 9000 })),
  ];
  const town = siteOf(shots, { siteId: 'testville' });

  test("has lists without cameras, years, its own name or one person's tag", () => {
    expect(town.contrast().labels(LOCALS)).toEqual(['bread', 'market']);
    expect(town.contrast().labels(TOURISTS)).toEqual(['castle']);
    expect(town.paper().labels().sort()).toEqual(['bread', 'castle', 'market']);
  });

  test('ranks lower what is common elsewhere', () => {
    const bakeries = siteOf(times(40, (n) => ({ userId: `b${n}`, tags: ['bread'] })));
    expect(town.contrast(bakeries.model).labels(LOCALS)).toEqual(['market', 'bread']);
    const otherEvidence = { ...bakeries.model, evidence: Evidence.IMAGES };
    expect(town.contrast(otherEvidence).labels(LOCALS)).toEqual(['bread', 'market']);
  });

  test('tells its spots apart, and knows who goes to each', () => {
    const [castle, market] = town.artifact.spots;
    expect([castle.concepts[0], ...market.concepts.slice(0, 2)]).toEqual(['castle', 'market', 'bread']);
    expect([castle.localShare, market.localShare]).toEqual([expect.closeTo(2 / 30), expect.closeTo(8 / 10)]);
    // Locals are a quarter of all visits, so the prior adds one: (2 + 1)/34 × 1 against (8 + 1)/14 × 1/3.
    expect([castle.localPopularity, market.localPopularity]).toEqual([
      expect.closeTo(3 / 34 / (3 / 14), 5),
      1,
    ]);
    expect(castle.touristPopularity).toBe(1);
    expect(new Set(castle.photos.map(({ userId }) => userId)).size).toBe(5);
  });

  test("shows each audience's own photos of its own subjects first", () => {
    expect(town.contrast().photos(LOCALS)[0]).toMatchObject({ userId: 'l7', concepts: ['market', 'bread'] });
    expect(
      town
        .contrast()
        .photos(TOURISTS)
        .every(({ userId }) => userId.startsWith('t')),
    ).toBe(true);
  });

  test('finds popular photos of like concepts anywhere', () => {
    const other = siteOf(
      times(6, (n) => ({ userId: `o${n}`, tags: [n < 3 ? 'castle' : 'beach'], viewCount: 50_000 + n })),
      { siteId: 'other' },
    );
    const { elsewhere } = town.contrast(other.model);
    const photos = highlightsAnywhere(town.model, elsewhere, [other.model], InsightMethod.CONTRAST);
    expect(photos.slice(0, 4).map(({ siteId, userId }) => `${siteId} ${userId}`)).toEqual([
      'other o2',
      'other o1',
      'other o0',
      'testville t29',
    ]);
  });
});

test('a concept marks no audience whose photos show it less, however few words that audience uses', () => {
  const { contrast } = siteOf([
    ...times(10, (n) => [
      ...residence(`l${n}`),
      {
        userId: `l${n}`,
        tags: [...'abcdefgh'.split('').map((letter) => `weed${letter}`), ...(n < 4 ? ['bridge'] : [])],
      },
    ]),
    ...times(40, (n) => ({ userId: `t${n}`, takenTime: VISIT, tags: [n < 10 ? 'bridge' : 'castle'] })),
  ]);
  expect(contrast().labels(TOURISTS)).toEqual(['castle']);
  expect(contrast().concepts()).toContainEqual(
    expect.objectContaining({ label: 'bridge', localShare: expect.closeTo(0.4), touristShare: 0.25 }),
  );
});

test('dates that could make nobody a local make nobody a tourist', () => {
  const { artifact } = siteOf(
    times(12, (n) => ({ userId: `u${n % 6}`, takenTime: n < 6 ? '2016-11-05' : '2016-12-20' })),
  );
  expect(audienceGaps(artifact.contrast!)).toMatchObject([{ kind: GapKind.TOO_BRIEF }]);
  expect(new Set(artifact.contrast!.audiences)).toEqual(new Set([Audience.UNSPECIFIED]));
  expect(artifact.spots[0].localShare).toBeUndefined();
  // The paper's rule needs only 31 days.
  expect(artifact.paper).toMatchObject({ tooBrief: false, audiences: Array(6).fill(LOCALS) });
});

test('portraits are not featured, but statues and Our Lady are', () => {
  const tags = [['lady', 'model'], ['Selfie'], ['porträt'], ['lady', 'church'], ['portrait', 'statue'], []];
  const { artifact, contrast } = siteOf(
    tags.map((each, n) => ({ userId: `u${n}`, tags: each, viewCount: 90 - n })),
  );
  for (const photos of [contrast().photos(), artifact.spots[0].photos])
    expect(idsOf(photos)).toEqual(['p0003', 'p0004', 'p0005']);
});

test('highlights keep two photos a photographer, and one of each shot', () => {
  const shot = (spot: number, takenTime: string, viewCount: number) => ({
    userId: 'u',
    spot,
    takenTime,
    viewCount,
  });
  const { contrast } = siteOf([
    shot(0, '2020-07-01T10:00:00', 900),
    shot(1, '2020-07-01T10:00:30', 800),
    shot(0, '2020-07-01T15:00:00', 700),
    shot(0, '2020-07-02T10:00:00', 600),
    shot(2, '2020-07-03T10:00:00', 500),
  ]);
  expect(idsOf(contrast().photos())).toEqual(['p0000', 'p0003']);
});

test("a copy of another's image is a near-duplicate", () => {
  const inputs = inputsOf(times(3, (n) => ({ userId: `u${n}`, viewCount: 100 - n })));
  const words = [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 6, 7, 8];
  inputs.words.topicWords = WordSets.create({ evidence: Evidence.IMAGES, offsets: [0, 5, 10, 15], words });
  expect(idsOf(buildCharacterModel(inputs).artifact.contrast!.popularPhotos)).toEqual(['p0000', 'p0002']);
});

test('without views or favourites, photos still rank, by how popular their spot is', () => {
  const { contrast } = siteOf(times(9, (n) => ({ userId: `u${n}`, spot: n < 3 ? 1 : 0 })));
  expect(contrast().photos()).toHaveLength(9);
  expect(contrast().photos()[0].spotId).toBe('s0');
});

test('whatever a site lacks, every score is finite and every list in order', () => {
  const count = fc.option(fc.constantFrom(0, 1, 2, 50, 4e9), { nil: undefined });
  const shot = fc.record({
    userId: fc.constantFrom(...'abcdefghijkl'.split('')),
    spot: fc.integer({ min: -1, max: 2 }),
    takenTime: fc.constantFrom('', '2019-01-05', '2019-06-05', '2020-03-05T10:00:00'),
    tags: fc.subarray(['sky', 'tower', 'canon']),
    viewCount: count,
    likeCount: count,
  });
  const shots = fc.array(shot, { minLength: 1, maxLength: 80, size: 'max' });
  const property = fc.property(shots, shots, (here, there) => {
    const [site, other] = [siteOf(here), siteOf(there).model];
    const answers = [site.paper(), site.contrast(), site.paper(other), site.contrast(other)];
    const numbers: number[] = [];
    const lists = answers.flatMap((answer) =>
      [0, LOCALS, TOURISTS].map((who) => [answer.concepts(who), answer.photos(who)] as const),
    );
    JSON.stringify([site.artifact, answers, lists], (_, value) =>
      typeof value === 'number' ? numbers.push(value) : value,
    );
    expect(numbers.filter((value) => !Number.isFinite(value))).toEqual([]);
    for (const [, photos] of lists) {
      expect(photos).toEqual(photos.toSorted((first, second) => second.score - first.score));
      const users = photos.map(({ userId }) => userId).sort();
      expect(users.filter((user, index) => user === users[index + 2])).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

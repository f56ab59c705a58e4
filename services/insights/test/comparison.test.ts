import { Audience, Evidence, OWNER, Period, Sight, type Viewer, WordSets } from '@forage/api';
import { Random } from '@forage/random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rankConcepts } from '../src/answers/characteristics.ts';
import { elsewhereOf } from '../src/answers/elsewhere.ts';
import { siteCharacterOf } from '../src/answers/site-character.ts';
import { discoveryThreshold, logUpperTail, wilsonInterval } from '../src/comparison/binomial.ts';
import { conceptDifferences } from '../src/comparison/concept-differences.ts';
import { HeadCounts } from '../src/comparison/head-counts.ts';
import { compareAtSights } from '../src/comparison/sight-audiences.ts';
import { buildCharacterModel } from '../src/model/character-model.ts';
import { characterWithin, conceptsWithin } from '../src/selection/concepts.ts';
import { selectPhotos } from '../src/selection/selection.ts';
import { loadVersionPhotos } from '../src/selection/version-photos.ts';
import { inputsOf, residence, type Shot, times, VISIT } from './support.ts';

const { LOCALS, TOURISTS, UNSPECIFIED } = Audience;
const READER: Viewer = { scopes: ['read'] };

/** Each spot is a sight. */
async function versionOf(shots: Shot[], inputs = inputsOf(shots)) {
  const model = siteCharacterOf(buildCharacterModel(inputs).artifact);
  const photos = await loadVersionPhotos(
    { load: async (_, stage) => inputs[stage] },
    { siteId: 'test', version: 1 },
    model.concepts,
  );
  const sights = inputs.spots.spots.map(({ spotId }) => Sight.create({ sightId: spotId, spotIds: [spotId] }));
  const ask = (period: Partial<Period> = {}, viewer = OWNER, erased: string[] = []) => {
    const selection = selectPhotos(
      photos,
      model.userIds.map((id) => erased.includes(id)),
      Period.create(period),
      viewer,
    );
    const heads = new HeadCounts(selection, model.contrast!.audiences);
    const within = characterWithin(model, selection, 1);
    return {
      ...compareAtSights(sights, heads, true),
      ...heads.byCalendar(),
      model,
      counts: conceptsWithin(selection),
      concepts: [UNSPECIFIED, LOCALS, TOURISTS].map((each) =>
        rankConcepts(within, elsewhereOf(model, []), 1, each),
      ),
    };
  };
  return { model, ask };
}

/** For each spot, its locals and its tourists. Nobody visits two. */
const crowds = (counts: [number, number][]): Shot[] =>
  counts.flatMap(([locals, tourists], spot) => [
    ...times(locals, (n) => [
      ...residence(`l${spot}-${n}`),
      { userId: `l${spot}-${n}`, spot, takenTime: VISIT },
    ]),
    ...times(tourists, (n) => ({ userId: `t${spot}-${n}`, spot, takenTime: VISIT })),
  ]);

describe('small counts', () => {
  test("Wilson's interval is that of Newcombe's (1998) examples", () => {
    expect(wilsonInterval(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
    expect(wilsonInterval(0, 20)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.1611, 4)]);
  });

  test('the binomial tail is exact, also where it is too small for a number', () => {
    // 8, 9 or 10 heads in ten tosses: 45 + 10 + 1 of 1,024 ways.
    expect(Math.exp(logUpperTail(8, 10, 0.5))).toBeCloseTo(56 / 1024, 12);
    expect(Math.exp(logUpperTail(2, 3, 0.1))).toBeCloseTo(3 * 0.01 * 0.9 + 0.001, 12);
    expect(logUpperTail(4999, 5000, 0.5)).toBeCloseTo(Math.log(5001) - 5000 * Math.LN2, 6);
  });

  test('the threshold is the last p-value under its step', () => {
    // The steps are 0.0125, 0.025, 0.0375 and 0.05.
    expect(discoveryThreshold([0.9, 0.035, 0.02, 0.03], 0.05)).toBe(0.035);
    expect(discoveryThreshold([0.9, 0.04], 0.05)).toBeLessThan(0);
  });
});

describe('sights', () => {
  test('a difference is clear, may be chance, or rests on too few people', async () => {
    // Locals make half of the visits. 15 of 20 has a chance of 0.041, and 18 of 20 one of 0.0004.
    const { ask } = await versionOf(
      crowds([
        [30, 30],
        [15, 5],
        [2, 18],
        [9, 0],
        [20, 23],
      ]),
    );
    expect(ask().sights.map(({ sightId, favoredBy, clear }) => [sightId, favoredBy, clear])).toEqual([
      ['s2', TOURISTS, true],
      ['s1', LOCALS, false],
      ['s0', UNSPECIFIED, false],
      ['s4', UNSPECIFIED, false],
      ['s3', UNSPECIFIED, false],
    ]);
    // Rounded, 15 of 20 might be 13, and the nine are no group.
    expect(ask({}, READER).sights.map(({ sightId, favoredBy }) => [sightId, favoredBy])).toEqual([
      ['s2', TOURISTS],
      ['s0', UNSPECIFIED],
      ['s4', UNSPECIFIED],
      ['s1', UNSPECIFIED],
    ]);
  });

  test('locals who go everywhere, and as often to each sight as tourists do, favor none', async () => {
    const random = new Random(1);
    let findingCount = 0;
    for (let town = 0; town < 10; town++) {
      const visitsOf = (userId: string, count: number) =>
        times(count, () => ({ userId, spot: Math.floor(30 * random.next()), takenTime: VISIT }));
      const { ask } = await versionOf([
        ...times(60, (n) => [...residence(`l${n}`), ...visitsOf(`l${n}`, 8)]),
        ...times(300, (n) => visitsOf(`t${n}`, 2)),
      ]);
      findingCount += ask().sights.filter(({ clear }) => clear).length;
    }
    expect(findingCount).toBeLessThanOrEqual(1);
  });
});

test('a period counts what a plain count of its photos gives, without the erased', async () => {
  const shot = fc.record({
    userId: fc.constantFrom(...'abcdefgh'.split('')),
    spot: fc.integer({ min: -1, max: 2 }),
    takenTime: fc.constantFrom(
      '',
      '2018-12-31T23:59:00',
      '2019-01-01T00:01:00',
      '2019-06-30',
      '2020-06-01',
      '2020-12-05',
    ),
    tags: fc.subarray(['sky', 'tower']),
  });
  const periods = fc.record({
    months: fc.subarray([1, 6, 12]),
    firstYear: fc.constantFrom(0, 2019),
    lastYear: fc.constantFrom(0, 2019),
  });
  const property = fc.asyncProperty(
    fc.array(shot, { minLength: 1, maxLength: 40, size: 'max' }),
    periods,
    async (shots, period) => {
      const { months, firstYear, lastYear } = period;
      const kept = shots.filter(({ userId, takenTime }) => {
        const [year, month] = takenTime.split('-').map((part) => parseInt(part));
        return (
          userId !== 'a' &&
          (!months.length || months.includes(month)) &&
          (!firstYear || year >= firstYear) &&
          (!lastYear || year <= lastYear)
        );
      });
      const people = (isCounted: (each: Shot) => boolean) =>
        new Set(kept.filter(isCounted).map(({ userId }) => userId)).size;
      const total = ({ photographers: counts }) =>
        counts.localCount + counts.touristCount + counts.unknownCount;
      const { sights, years, model, counts } = (await versionOf(shots)).ask(period, OWNER, ['a']);
      expect(
        [0, 1, 2].map((spot) => sights.filter(({ sightId }) => sightId === `s${spot}`).map(total)[0] ?? 0),
      ).toEqual([0, 1, 2].map((spot) => people((each) => each.spot === spot)));
      expect(years.map((year) => [year.number, total(year)])).toEqual(
        [2018, 2019, 2020]
          .map((year) => [year, people(({ takenTime }) => takenTime!.startsWith(`${year}`))])
          .filter(([, count]) => count),
      );
      expect(counts.photographers).toEqual(
        model.concepts.map((label) => people(({ tags }) => tags!.includes(label))),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

describe('for a read token', () => {
  const town = [
    ...times(20, (n) => ({
      userId: `t${n}`,
      takenTime: VISIT,
      tags: ['castle', ...(n < 5 ? ['moat'] : [])],
    })),
    ...times(20, (n) => ({ userId: `w${n}`, takenTime: '2019-12-05', tags: ['snow'] })),
    ...times(10, (n) => [...residence(`l${n}`), { userId: `l${n}`, takenTime: VISIT, tags: ['market'] }]),
  ];

  test("one person's visit to a sight changes no figure", async () => {
    const answerFor = async (spot: number) => {
      const { sights, visits, months } = (
        await versionOf([...town, { userId: 'x', spot, takenTime: VISIT }])
      ).ask({ months: [7] }, READER);
      return { sights, visits, months };
    };
    expect(await answerFor(1)).toEqual(await answerFor(0));
  });

  test("an audience's concepts are withheld when all time less the period would leave one member's", async () => {
    const { ask } = await versionOf([...town, { userId: 'l0', takenTime: '2019-12-05', tags: ['moat'] }]);
    const labelsFor = (viewer: Viewer) =>
      ask({ months: [7] }, viewer).concepts.map((list) => list.map(({ label }) => label));
    expect(labelsFor(OWNER).slice(1)).toEqual([['market'], ['castle', 'moat']]);
    expect(labelsFor(READER)[1]).toEqual([]);
    expect(
      ask({ months: [7] }, READER)
        .concepts.flat()
        .filter(({ localShare }) => localShare !== undefined),
    ).toEqual([]);
  });

  test('a period that leaves out one person is refused', async () => {
    const { ask } = await versionOf([...town.slice(0, 20), { userId: 'x', takenTime: '2019-12-05' }]);
    expect(() => ask({ months: [7] }, READER)).toThrow('outside it');
  });
});

test('two sites are compared in the concepts that both have, under any of their names', async () => {
  const site = async (label: string, count: number, synonyms: string[]) => {
    const shots = times(100, (n) => ({
      userId: `u${n}`,
      tags: [n < count ? label : 'tree', 'sky', `${label}tower`],
    }));
    const inputs = inputsOf(shots);
    const concepts = inputs.words.concepts!;
    inputs.words.concepts = WordSets.create({
      ...concepts,
      synonyms: concepts.labels.map((each) => ({ tags: each === label ? synonyms : [] })),
    });
    return (await versionOf(shots, inputs)).ask();
  };
  const [here, there] = [await site('kirche', 40, ['church']), await site('church', 10, [])];
  expect(conceptDifferences(here, there).concepts).toContainEqual({
    label: 'kirche',
    share: expect.closeTo(0.4),
    otherShare: expect.closeTo(0.1),
    photographerCount: 40,
    otherPhotographerCount: 10,
  });
  expect(
    conceptDifferences(there, here)
      .concepts.map(({ label }) => label)
      .sort(),
  ).toEqual(['church', 'tree']);
  expect(elsewhereOf(here.model, [there.model]).votes[here.model.concepts.indexOf('kirche')]).toBe(10);
});

test("one image model's labels are not compared with another's", async () => {
  const site = async (count: number, wordParameters: Record<string, string>) => {
    const shots = times(100, (n) => ({ userId: `u${n}`, tags: [n < count ? 'castle' : 'fountain'] }));
    const { model, counts } = (await versionOf(shots, inputsOf(shots, { evidence: Evidence.IMAGES }))).ask();
    return { model: siteCharacterOf(model, wordParameters), counts };
  };
  const visionModel = 'mobilenet@1';
  const here = await site(80, { visionModel, conceptModel: 'siglip@1' });
  const alike = await site(10, { visionModel, conceptModel: 'siglip@2' });
  expect(conceptDifferences(here, alike).concepts).toHaveLength(2);
  expect(elsewhereOf(here.model, [alike.model]).siteCount).toBe(1);

  for (const other of [
    await site(10, { visionModel, conceptModel: 'none' }),
    await site(10, { visionModel }),
  ]) {
    expect(conceptDifferences(here, other)).toMatchObject({
      concepts: [],
      gaps: [{ message: expect.stringContaining('the same image model') }],
    });
    expect(elsewhereOf(here.model, [other.model]).siteCount).toBe(0);
  }
});

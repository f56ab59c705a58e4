import { Evidence, WordSets } from '@forage/api';
import { describe, expect, test } from 'vitest';
import { inputsOf, times } from '../../../libs/content/test/sites.ts';
import { understand } from '../src/taste/interests.ts';
import { match, modelOf, sightAt } from './support.ts';

describe('by spelling', () => {
  const labels = 'bridge|suspension bridge|churches|streetart|art|apartment|wildflower|plant|grosergarten';
  const model = modelOf(
    inputsOf(
      labels.split('|').flatMap((tag, spot) => times(3, (n) => ({ userId: `u${n}`, spot, tags: [tag] }))),
    ),
  );
  const sights = [
    sightAt(0, 'Frauenkirche'),
    sightAt(1, 'Church Street'),
    sightAt(2, 'St Luke', 'church'),
    sightAt(3, 'Royal Albert Dock'),
    sightAt(4, 'The Art House'),
    sightAt(5, 'Großer Garten'),
  ];

  test.each([
    ['bridges', ['bridge', 'suspension bridge'], []],
    ['church', ['churches'], ['St Luke']],
    ['Street Art', ['streetart'], []],
    ['art', ['art'], []],
    ['flowers', ['wildflower'], []],
    ['GROSSER GARTEN', ['grosergarten'], ['Großer Garten']],
    ['kirche', [], ['Frauenkirche']],
    ['albert dock', [], ['Royal Albert Dock']],
    ['church street', [], ['Church Street']],
  ])('"%s" matches %j and %j', async (interest, concepts, names) => {
    const { basis } = await match(model, { interests: [interest], sights });
    expect(basis!.matches).toEqual([{ interest, concepts, sights: names }]);
  });

  test.each(['ant', 'the', 's', '', '?!'])(
    '"%s" matches nothing, and subjects are suggested',
    async (interest) => {
      const { basis, similarities } = await match(model, { interests: [interest], sights });
      expect([similarities, basis!.unknownInterests]).toEqual([[], [interest]]);
      const offered = await match(model, { interests: basis!.suggestions });
      expect(offered.basis!.interests).toHaveLength(5);
    },
  );
});

describe('by meaning', () => {
  /** Each text's angle, in degrees. Their cosines are about those that the text model gives. */
  const ANGLES = {
    'puesta de sol': 0,
    sunset: 14,
    sun: -26,
    'Sunset House': 54,
    Sunset: 14,
    église: 120,
    hofkirche: 128,
    kirche: 100,
    colosseum: 230,
    Colosseo: 258,
  };
  const directionOf = (text) => {
    const radians = (ANGLES[text] * Math.PI) / 180;
    return Float32Array.of(Math.cos(radians), Math.sin(radians));
  };
  // No two people used a tag at one spot.
  const tags = ['sunset', 'sun', 'hofkirche', 'kirche', 'colosseum'];
  const subjects = modelOf(inputsOf(times(3, (n) => ({ userId: `u${n}`, spot: n, tags })))).subjects.map(
    (subject) => ({ ...subject, direction: directionOf(subject.label) }),
  );
  const sights = [sightAt(0, 'Colosseo'), sightAt(1, 'Sunset House')];
  const embed = async (texts) => texts.map((text) => [directionOf(text)]);

  test.each([
    ['puesta de sol', ['sunset'], []],
    ['église', ['kirche'], []],
    ['Colosseum', ['colosseum'], ['Colosseo']],
  ])('"%s" matches %j and %j', async (text, labels, names) => {
    const interest = await understand(text, subjects, sights, embed);
    expect(interest.subjects.map(({ label }) => label)).toEqual(labels);
    expect(interest.sights.map(({ displayName }) => displayName)).toEqual(names);
  });

  const likeChurch = async (texts) => texts.map(() => [directionOf('kirche')]);

  test.each([
    'no churches',
    'Keine Kirchen',
    'anything but churches',
    "I don't like churches",
    'sans églises',
    '不要教堂',
  ])('"%s" is not taken as a liking', async (text) => {
    expect(await understand(text, subjects, sights, likeChurch)).toMatchObject({ subjects: [], sights: [] });
  });

  test('a word that only looks like a negation is none', async () => {
    for (const text of ['Notre Dame', 'igreja no centro', 'Norman churches'])
      expect((await understand(text, subjects, sights, likeChurch)).subjects).toMatchObject([
        { label: 'kirche' },
      ]);
    const palace = sightAt(0, 'Schloss Sanssouci');
    expect((await understand('Sans Souci', subjects, [palace], likeChurch)).sights).toEqual([palace]);
  });
});

describe('a spot suits an interest', () => {
  /** All of spot 0 photograph graffiti, as do two of the forty at spot 1 and one person at spot 2. */
  const inputs = inputsOf([
    ...times(9, (n) => ({ userId: `a${n}`, spot: 0, tags: ['graffiti', 'wall'] })),
    ...times(40, (n) => ({ userId: `b${n}`, spot: 1, tags: n < 2 ? ['graffiti', 'wall'] : ['wall'] })),
    ...times(3, (n) => ({ userId: `c${n}`, spot: 2, tags: n < 1 ? ['graffiti', 'wall'] : ['wall'] })),
  ]);

  test('only where several people, and a fair share of them, photograph it', async () => {
    const { suitedSpots, similarities } = await match(modelOf(inputs), { interests: ['graffiti'] });
    expect(suitedSpots).toEqual([{ spot: 0, subject: 'graffiti' }]);
    expect(similarities[0]).toBe(1);
    expect(Math.max(similarities[1], similarities[2])).toBeLessThanOrEqual(0.4);
  });

  test('never in a version that does not know where its subjects are', async () => {
    const old = modelOf(inputs, { subjects: [], describerCounts: [] });
    const { suitedSpots, similarities } = await match(old, { interests: ['graffiti'] });
    expect(suitedSpots).toEqual([]);
    expect(similarities[0]).toBeGreaterThan(0.9);
  });

  test('by its sight, at a site without tags', async () => {
    const model = modelOf(inputsOf(times(6, (n) => ({ userId: `u${n}`, spot: n % 2 }))));
    expect(await match(model, { interests: ['docks'], sights: [sightAt(1, 'Albert Dock')] })).toMatchObject({
      similarities: [0, 1],
      suitedSpots: [{ spot: 1, subject: 'Albert Dock' }],
      unknownReason: '',
    });
  });

  test("by its tags, where the concepts are the pictures'", async () => {
    const words = {
      ...inputs.words,
      tags: inputs.words.concepts,
      concepts: WordSets.create({
        evidence: Evidence.IMAGES,
        vocabularySize: 2,
        labels: ['mural', 'tower'],
        offsets: times(53, (row) => row),
        words: times(52, (row) => Number(row >= 9)),
      }),
    };
    const { suitedSpots } = await match(modelOf({ ...inputs, words }), { interests: ['graffiti', 'towers'] });
    expect(suitedSpots.map(({ subject }) => subject)).toEqual(['graffiti', 'tower', 'tower']);
  });
});

test("a synonym matches as an interest, and as a tag on the visitor's photos", async () => {
  const inputs = inputsOf(
    times(8, (n) => ({ userId: `u${n}`, spot: n % 2, tags: [n % 2 ? 'kirche' : 'fluss'] })),
  );
  inputs.words.concepts!.synonyms = [{ tags: ['river'] }, { tags: ['church'] }];
  const photos = [{ siteId: 'abroad', words: [], labels: ['Church'] }];
  for (const visitor of [{ interests: ['churches'] }, { photos }])
    expect((await match(modelOf(inputs), visitor)).suitedSpots).toEqual([{ spot: 1, subject: 'kirche' }]);
});

test('an interest that is out of season counts for nothing, and is not unknown', async () => {
  const model = modelOf(
    inputsOf([
      ...times(120, (n) => ({
        userId: `u${n}`,
        takenTime: `${2015 + (n % 5)}-${String(1 + (n % 12)).padStart(2, '0')}-10`,
        tags: ['tower'],
      })),
      ...times(20, (n) => ({
        userId: `m${n}`,
        spot: 1,
        takenTime: `${2015 + (n % 5)}-12-10`,
        tags: ['market'],
      })),
    ]),
  );
  const [july, december] = await Promise.all(
    [7, 12].map((month) => match(model, { interests: ['markets'], month })),
  );
  const seasonalInterests = [{ concept: 'markets', months: [12] }];
  expect(july).toMatchObject({
    similarities: [],
    basis: { interests: [], unknownInterests: [], seasonalInterests },
  });
  expect(december).toMatchObject({
    suitedSpots: [{ spot: 1 }],
    basis: { interests: ['markets'], seasonalInterests },
  });
});

import { Evidence } from '@forage/api';
import { expect, test } from 'vitest';
import { Contributors, engagementOf, noiseDetector, pastedWords, sharedWords } from '../src/index.ts';
import { inputsOf, times } from './sites.ts';

function read(...site: Parameters<typeof inputsOf>) {
  const { snapshot, spots, words } = inputsOf(...site);
  const contributors = new Contributors(snapshot, spots);
  const shared = sharedWords(words.concepts!, contributors, [snapshot.siteId]);
  return {
    shared: shared.labels,
    pasted: [...pastedWords(shared, contributors)].map((word) => shared.labels[word]),
  };
}

const isNoise = noiseDetector(['mesa-verde', 'Dresden', 'Rome']);

test.each(
  'canon|Canon EOS 5D|nikond300|d7000|iphoneography|50mm|ef24105mmf4l|2014|summer2009|exif:make=sony|geotagged|vacation|mesa|Mesa Verde|mesaverdenationalpark|dresde|Dresdner|germany|Deutschland|États-Unis|europe|it|ita|roma|rom|instagood|📷'.split(
    '|',
  ),
)('"%s" names no subject', (tag) => expect(isNoise(tag)).toBe(true));

test.each(
  'cannon|canyon|dress|street art|frauenkirche|route66|brücke|東京タワー|cameraman|installation|roman|zoo|橋'.split(
    '|',
  ),
)('"%s" is a subject', (tag) => expect(isNoise(tag)).toBe(false));

test("one person's tag on 500 photos counts once", () => {
  const shots = [
    ...times(500, () => ({ userId: 'bulk', tags: ['myholiday', 'tower'] })),
    ...times(2, (person) => ({ userId: `u${person}`, tags: ['tower', 'rare'] })),
  ];
  expect(read(shots).shared).toEqual(['tower']);
});

test("counting one spot's words leaves nothing behind for the next", () => {
  const { snapshot, spots, words } = inputsOf([
    { userId: 'ada', spot: 0, tags: ['tower', 'sky'] },
    { userId: 'bo', spot: 0, tags: ['sky'] },
    { userId: 'bo', spot: 0, tags: ['sky'] },
    { userId: 'bo', spot: 1, tags: ['river', 'sky'] },
  ]);
  const contributors = new Contributors(snapshot, spots);
  expect(contributors.rowsBySpot.map(contributors.wordCounter(words.concepts!))).toEqual([
    { words: Int32Array.of(0, 1), counts: Float64Array.of(1, 2) },
    { words: Int32Array.of(1, 2), counts: Float64Array.of(1, 1) },
  ]);
});

test('on a personal site, visits are counted', () => {
  const shots = times(3, (day) => [
    { userId: 'me', takenTime: `2020-05-0${day + 1}`, tags: ['heron'] },
    { userId: 'me', takenTime: '2020-06-01', tags: ['party'] },
  ]);
  expect(read(shots, { personal: true }).shared).toEqual(['heron']);
  expect(read(shots).shared).toEqual([]);
});

test("a classifier's labels are not taken for cameras or countries", () => {
  const shots = times(3, (person) => ({ userId: `u${person}`, tags: ['turkey', 'camera'] }));
  expect(read(shots, { evidence: Evidence.MACHINE_TAGS }).shared).toEqual(['turkey', 'camera']);
});

test('a tag on whole albums all over the site is pasted; one that keeps to its places is not', () => {
  const shots = times(12, (person) =>
    times(9, (spot) => ({
      userId: `u${person}`,
      spot,
      tags: [person % 2 ? 'saxony' : 'tour', `sight${spot}`],
    })),
  );
  const painters = times(12, (person) =>
    times(3, (wall) => ({ userId: `g${person}`, spot: 9 + wall, tags: ['graffiti'] })),
  );
  expect(read([...shots, ...painters]).pasted.sort()).toEqual(['saxony', 'tour']);
});

test('the words that an app adds are left out', () => {
  const shots = times(30, (person) => ({
    userId: `u${person}`,
    tags: person < 4 ? ['instagramapp', 'square', 'tower'] : ['tower'],
  }));
  expect(read(shots).shared).toEqual(['tower']);
});

test('so are filters where half the people use the app, but not the same words elsewhere', () => {
  const shots = times(40, (person) => ({
    userId: `u${person}`,
    tags: person < 20 ? ['instagramapp', 'square', person < 3 ? 'juno' : 'tower'] : ['tower', 'moon'],
  }));
  expect(read([...shots, { userId: 'u0', tags: ['instagramapp', 'moon'] }]).shared).toEqual([
    'tower',
    'moon',
  ]);
});

test("a tag is left out with the site's name if that is its synonym", () => {
  const { snapshot, spots, words } = inputsOf(times(3, (n) => ({ userId: `u${n}`, tags: ['wien', 'dom'] })));
  const concepts = { ...words.concepts!, synonyms: [{ tags: ['vienna'] }, { tags: [] }] };
  expect(sharedWords(concepts, new Contributors(snapshot, spots), ['vienna']).labels).toEqual(['dom']);
});

test('a photo without counts is a middling one, not an unseen one', () => {
  const counts = [{ viewCount: 0 }, { viewCount: 1000, likeCount: 10 }, { likeCount: 10 }, {}];
  const { snapshot } = inputsOf(counts.map((each) => ({ userId: 'u', ...each })));
  expect([...engagementOf(snapshot)]).toEqual(
    [0, 5, 2, 2].map((value) => expect.closeTo(Math.log(value || 1), 9)),
  );
});

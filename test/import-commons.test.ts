import { expect, test } from 'vitest';
import { commonsFile, type CommonsFile, startCommons, TIMEOUT } from './support/commons-stand-in.ts';
import { forageAt, scratchFolder } from './support/forage.ts';

async function importFromCommons(files: CommonsFile[], bbox: string, refusals: (number | string)[] = []) {
  const { api, seen } = await startCommons(files, refusals);
  const forage = forageAt('--data', scratchFolder());
  const { stdout, stderr } = await forage.run([
    'import',
    '--commons',
    '--commons-api',
    api,
    '--contact',
    'ann@example.org',
    '--site',
    'site',
    `--bbox=${bbox}`,
    '--json',
  ]);
  const photos = async () =>
    (await forage.ok('photos', '--site', 'site'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { answer: JSON.parse(stdout), stderr, seen, photos };
}

test('a place with more files than a search returns is read whole, and politely', async () => {
  const files = Array.from({ length: 1200 }, (_, id) =>
    commonsFile(id + 1, 43.72 + (id % 40) * 1e-4, 10.39 + Math.floor(id / 40) * 1e-4, {
      isDeleted: id % 12 === 0,
    }),
  );
  const { answer, stderr, seen, photos } = await importFromCommons(files, '10.2,43.6,10.6,43.9', [
    'maxlag',
    429,
    503,
    'cirrussearch-too-busy-error',
  ]);
  expect(answer).toEqual({ storedCount: 1100 });
  expect(new Set((await photos()).map(({ tags }) => tags.join()))).toEqual(new Set(['Towers,Old town']));
  expect(stderr).toMatch(/waiting 0 s \(maxlag.*\n.*HTTP 429/);
  expect([[...seen.agents], [...seen.maxlags], seen.mostOpen]).toEqual([
    [expect.stringMatching(/^Forage\/[\d.]+ \(.*ann@example.org\)/)],
    ['5'],
    1,
  ]);
});

test('photos come with their authors, licences and believable times, across the 180th meridian too', async () => {
  const files = [
    commonsFile(1, -16.8, 179.999, {
      artist:
        '<style data-mw-deduplicate="r1">.mw-parser-output .a>b{color:red}</style><a href="//example.org/Zoe">Zo&euml; &amp; co</a>',
      date: 'Taken on&#160;<time datetime="2011-04-11">11 April 2011</time>',
      exif: { DateTimeOriginal: '2011:04:11 10:20:13', GPSImgDirection: '2715/10' },
    }),
    commonsFile(2, -16.8, 179.999, {
      artist: '',
      date: 'before 1990',
    }),
    commonsFile(5, -16.8, 179.999, {
      date: '<time datetime="2012-03-04">4 March 2012</time>',
      exif: { DateTimeOriginal: '2001:01:01 00:10:00' },
      canScale: false,
    }),
    commonsFile(3, -16.8, 179.999, { mime: 'video/webm' }),
    commonsFile(4, -16.8, -179.999, { mime: 'image/svg+xml' }),
  ];
  const { answer, photos } = await importFromCommons(files, '179.99,-16.81,-179.99,-16.79');
  expect(answer).toEqual({
    storedCount: 3,
    rejections: { VIDEO: 1, NOT_A_PHOTO: 1 },
    droppedFields: { TIME_UNREADABLE: 1 },
  });
  const [first, second, third] = await photos();
  expect(first).toMatchObject({
    photoId: 'commons:1',
    userId: 'Zoë & co',
    authorName: 'Zoë & co',
    license: 'CC BY-SA 4.0',
    title: 'View 1',
    headingDegrees: 271.5,
    takenTime: '2011-04-11T10:20:13+12:00',
    pageUrl: 'https://example.org/File:1',
    imageUrl: 'https://example.org/500px-1.jpg',
  });
  expect([second.userId, second.takenTime]).toEqual(['Upload Bot', undefined]);
  expect(third).toMatchObject({ takenTime: '2012-03-04', imageUrl: 'https://example.org/5.jpg' });
});

test('a search that times out is not taken as complete', async () => {
  const files = [commonsFile(1, 43.721, 10.391), commonsFile(2, 43.729, 10.399)];
  const found = await importFromCommons(files, '10.39,43.72,10.40,43.73', [TIMEOUT, TIMEOUT]);
  expect(found.answer).toEqual({ storedCount: 2 });
  const failed = await importFromCommons(files, '10.39,43.72,10.40,43.73', Array(99).fill(TIMEOUT));
  expect(failed.answer.error.message).toContain('timed out');
});

test('a point with more files than can be listed is named', async () => {
  const files = Array.from({ length: 520 }, (_, id) => commonsFile(id + 1, 43.72291, 10.39641));
  const { answer, stderr } = await importFromCommons(files, '10.39,43.72,10.40,43.73');
  expect([answer, stderr]).toEqual([
    { storedCount: 500 },
    expect.stringContaining('only 500 of the files at 43.72291,10.39641'),
  ]);
});

test.each([
  [[403], 1],
  [Array(20).fill(429), 6],
])('a refusal ends the import with its cause', async (refusals, requests) => {
  const { answer, seen } = await importFromCommons([], '10.39,43.72,10.40,43.73', refusals);
  expect(answer.error).toMatchObject({
    reason: 'COMMONS_UNAVAILABLE',
    message: expect.stringContaining(`HTTP ${refusals[0]}`),
  });
  expect(seen.requests).toBe(requests);
});

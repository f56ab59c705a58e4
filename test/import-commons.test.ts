// Against a local server that follows the documentation of MediaWiki's Action API and of its GeoData extension.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { boxContains, boxSize } from '@forage/geo';
import { expect, onTestFinished, test } from 'vitest';
import { forageAt, scratchFolder } from './support/forage.ts';

const CATEGORIES_PER_ANSWER = 60;

const commonsFile = (
  pageid: number,
  lat: number,
  lon: number,
  { mime = 'image/jpeg', date = '2011-04-11 10:20:13', artist = 'Ann' } = {},
) => ({
  pageid,
  lat,
  lon,
  title: `File:View ${pageid}.jpg`,
  info: {
    mime,
    user: 'Upload Bot',
    timestamp: '2015-01-02T03:04:05Z',
    thumburl: `https://example.org/500px-${pageid}.jpg`,
    descriptionurl: `https://example.org/File:${pageid}`,
    extmetadata: {
      DateTimeOriginal: { value: date },
      Artist: { value: artist },
      LicenseShortName: { value: 'CC BY-SA 4.0' },
    },
  },
});
type CommonsFile = ReturnType<typeof commonsFile>;

function geosearch(files: CommonsFile[], asked: URLSearchParams) {
  const [north, west, south, east] = asked.get('gsbbox')!.split('|').map(Number);
  const { widthMeters, heightMeters } = boxSize({ west, south, east, north });
  const area = widthMeters * heightMeters;
  if (!(north > south)) return { error: { code: 'invalid-bbox', info: 'Invalid bounding box.' } };
  if (area > 4e8 || area < 100) return { error: { code: 'toobig', info: 'Bounding box is too big.' } };
  const held = files.filter(
    ({ lat, lon }) =>
      asked.get('gsnamespace') === '6' &&
      boxContains({ west, south, east, north }, { latitude: lat, longitude: lon }),
  );
  const hits = held.slice(0, Math.min(500, Number(asked.get('gslimit') ?? 10)));
  return {
    batchcomplete: true,
    query: { geosearch: hits.map(({ pageid, title, lat, lon }) => ({ pageid, ns: 6, title, lat, lon })) },
  };
}

function details(files: CommonsFile[], asked: URLSearchParams) {
  const ids = asked.get('pageids')!.split('|').map(Number);
  if (ids.length > 50) return { error: { code: 'toomanyvalues', info: 'The limit is 50.' } };
  const start = Number(asked.get('clcontinue') ?? 0);
  const categories = ids.flatMap((pageid) =>
    ['Towers', 'Old town'].map((name) => ({ pageid, title: `Category:${name}` })),
  );
  const some = categories.slice(start, start + CATEGORIES_PER_ANSWER);
  const pages = files
    .filter(({ pageid }) => ids.includes(pageid))
    .map(({ pageid, title, info }) => ({
      pageid,
      title,
      imageinfo: start === 0 ? [info] : undefined,
      categories: some.filter((category) => category.pageid === pageid),
    }));
  const hasMore = start + some.length < categories.length;
  const olderRevision = ids.length === 1 ? { iistart: '2009-09-30T06:04:51Z', continue: '||' } : undefined;
  return {
    query: { pages },
    continue: hasMore ? { clcontinue: `${start + some.length}`, continue: '||imageinfo' } : olderRevision,
  };
}

/** `refusals` are the first answers: an HTTP status, or the code of an API error. */
async function importFromCommons(files: CommonsFile[], bbox: string, refusals: (number | string)[] = []) {
  const seen = {
    agents: new Set<string>(),
    maxlags: new Set<string | null>(),
    open: 0,
    mostOpen: 0,
    requests: 0,
  };
  const server = createServer((request, response) => {
    const asked = new URL(request.url!, 'http://127.0.0.1').searchParams;
    seen.agents.add(request.headers['user-agent']!);
    seen.maxlags.add(asked.get('maxlag'));
    seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
    const refusal = refusals[seen.requests++];
    const answer = refusal
      ? { error: { code: refusal, info: 'Not now.' } }
      : (asked.has('gsbbox') ? geosearch : details)(files, asked);
    setTimeout(() => {
      seen.open--;
      response
        .writeHead(typeof refusal === 'number' ? refusal : 200, refusal ? { 'Retry-After': '0' } : {})
        .end(JSON.stringify(answer));
    }, 1);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const forage = forageAt('--data', scratchFolder());
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}/w/api.php`;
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
    commonsFile(id + 1, 43.72 + (id % 40) * 1e-4, 10.39 + Math.floor(id / 40) * 1e-4),
  );
  const { answer, stderr, seen, photos } = await importFromCommons(files, '10.2,43.6,10.6,43.9', [
    'maxlag',
    429,
    503,
  ]);
  expect(answer).toEqual({ storedCount: 1200 });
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
      artist: '<a href="//example.org/Zoe">Zo&euml; &amp; co</a>',
      date: 'Taken on&#160;<time datetime="2011-04-11">11 April 2011, 10:20:13</time>',
    }),
    commonsFile(2, -16.8, 179.999, {
      artist: '',
      date: '<time datetime="2015-01-02">2 January 2015</time> (original upload date)',
    }),
    commonsFile(3, -16.8, 179.999, { mime: 'video/webm' }),
    commonsFile(4, -16.8, -179.999, { mime: 'image/svg+xml' }),
  ];
  const { answer, photos } = await importFromCommons(files, '179.99,-16.81,-179.99,-16.79');
  expect(answer).toEqual({
    storedCount: 2,
    rejections: { VIDEO: 1, NOT_A_PHOTO: 1 },
    droppedFields: { TIME_UNREADABLE: 1 },
  });
  const [first, second] = await photos();
  expect(first).toMatchObject({
    photoId: 'commons:1',
    userId: 'Zoë & co',
    authorName: 'Zoë & co',
    license: 'CC BY-SA 4.0',
    title: 'View 1',
    takenTime: '2011-04-11T10:20:13+12:00',
    pageUrl: 'https://example.org/File:1',
    imageUrl: 'https://example.org/500px-1.jpg',
  });
  expect([second.userId, second.takenTime]).toEqual(['Upload Bot', undefined]);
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

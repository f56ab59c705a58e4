// Against a local server that follows the source of MediaWiki's Action API, GeoData and CommonsMetadata.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { boxContains, boxSize } from '@forage/geo';
import { expect, onTestFinished, test } from 'vitest';
import { forageAt, scratchFolder } from './support/forage.ts';

const TIMEOUT = 'geodata-search-timeout';
const CATEGORIES_PER_ANSWER = 60;

const commonsFile = (
  pageid: number,
  lat: number,
  lon: number,
  {
    mime = 'image/jpeg',
    date = '2011-04-11 10:20:13',
    artist = 'Ann',
    exif = {},
    isDeleted = false,
    canScale = true,
  } = {},
) => ({
  pageid,
  lat,
  lon,
  isDeleted,
  canScale,
  title: `File:View ${pageid}.jpg`,
  info: {
    mime,
    user: 'Upload Bot',
    timestamp: '2015-01-02T03:04:05Z',
    url: `https://example.org/${pageid}.jpg`,
    thumburl: `https://example.org/500px-${pageid}.jpg`,
    descriptionurl: `https://example.org/File:${pageid}`,
    commonmetadata: Object.entries(exif).map(([name, value]) => ({ name, value })),
    extmetadata: {
      DateTimeOriginal: { value: /<time datetime="(.*?)"/.exec(date)?.[1] ?? date },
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
  // The index gives those nearest to the centre, and pages that are gone are dropped only after that.
  const distance = ({ lat, lon }: CommonsFile) => Math.hypot(2 * lat - north - south, 2 * lon - west - east);
  const hits = held
    .sort((first, second) => distance(first) - distance(second))
    .slice(0, Math.min(500, Number(asked.get('gslimit') ?? 10)))
    .filter(({ isDeleted }) => !isDeleted)
    .map(({ pageid, title, lat, lon }) => ({ pageid, ns: 6, title, lat, lon }));
  return { batchcomplete: true, query: hits.length > 0 ? { geosearch: hits } : undefined };
}

function details(files: CommonsFile[], asked: URLSearchParams) {
  const ids = asked.get('pageids')!.split('|').map(Number);
  if (ids.length > 50) return { error: { code: 'toomanyvalues', info: 'The limit is 50.' } };
  if (asked.has('iiurlwidth') && files.some(({ pageid, canScale }) => !canScale && ids.includes(pageid)))
    return { error: { code: 'urlparamnormal', info: 'Could not normalize image parameters.' } };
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
      imageinfo:
        start === 0
          ? [
              {
                ...info,
                thumburl: asked.has('iiurlwidth') ? info.thumburl : undefined,
                commonmetadata: asked.get('iiprop')!.includes('commonmetadata')
                  ? info.commonmetadata
                  : undefined,
              },
            ]
          : undefined,
      categories: some.filter((category) => category.pageid === pageid),
    }));
  const hasMore = start + some.length < categories.length;
  const olderRevision = ids.length === 1 ? { iistart: '2009-09-30T06:04:51Z', continue: '||' } : undefined;
  return {
    query: { pages },
    continue: hasMore ? { clcontinue: `${start + some.length}`, continue: '||imageinfo' } : olderRevision,
  };
}

/** `refusals` are the first answers: an HTTP status, the code of an API error, or a search's timeout. */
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
    const answer =
      refusal === TIMEOUT
        ? {
            warnings: {
              geosearch: { warnings: 'The search timed out, only partial results are available.' },
            },
          }
        : refusal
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

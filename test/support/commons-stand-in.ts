// A server on loopback that follows the source of MediaWiki's Action API, GeoData and CommonsMetadata.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { boxContains, boxSize } from '@forage/geo';
import { onTestFinished } from 'vitest';

export const TIMEOUT = 'geodata-search-timeout';
const CATEGORIES_PER_ANSWER = 60;

export const commonsFile = (
  pageid: number,
  lat: number,
  lon: number,
  {
    mime = 'image/jpeg',
    date = '2011-04-11 10:20:13',
    artist = 'Ann',
    user = 'Upload Bot',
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
    user,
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
export type CommonsFile = ReturnType<typeof commonsFile>;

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
export async function startCommons(files: CommonsFile[], refusals: (number | string)[] = []) {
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
  return { api: `http://127.0.0.1:${(server.address() as AddressInfo).port}/w/api.php`, seen };
}

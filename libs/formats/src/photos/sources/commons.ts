// The geotagged files of Wikimedia Commons.
import type { Box } from '@forage/geo';
import { decodeHTML } from 'entities';
import { isoTime } from '../../values/times.ts';
import { type CommonsSettings, query } from '../commons/api.ts';
import { type Hit, searchBox } from '../commons/geosearch.ts';
import { candidate, type PhotoText } from '../photo-of.ts';
import type { PhotoRecord, PhotoSource, ReadOptions } from '../record.ts';

const NAME = 'Wikimedia Commons';
const MAX_PAGES_PER_REQUEST = 50;
const MAX_USER_LENGTH = 60;
const DETAILS = {
  prop: 'imageinfo|categories',
  iiprop: 'timestamp|user|url|mime|extmetadata',
  iiextmetadatafilter: 'DateTimeOriginal|Artist|LicenseShortName',
  iiextmetadatalanguage: 'en',
  iiurlwidth: '500',
  clshow: '!hidden',
  cllimit: 'max',
};

interface ImageInfo {
  timestamp?: string;
  user?: string;
  mime?: string;
  url?: string;
  thumburl?: string;
  descriptionurl?: string;
  extmetadata?: Record<string, { value: string | number } | undefined>;
}

interface Page {
  pageid: number;
  imageinfo?: ImageInfo[];
  categories?: { title: string }[];
}

export function readCommons(box: Box, settings: CommonsSettings, options: ReadOptions = {}): PhotoSource {
  let shareRead = 0;
  async function* photos(): AsyncGenerator<PhotoRecord[]> {
    const seen = new Set<number>();
    for await (const { hits, share, isFull } of searchBox(box, settings)) {
      if (isFull)
        options.onNote?.(
          NAME,
          `only ${hits.length} of the files at ${hits[0].lat},${hits[0].lon} can be listed`,
        );
      const fresh = hits.filter(({ pageid }) => !seen.has(pageid) && seen.add(pageid));
      for (let start = 0; start < fresh.length; start += MAX_PAGES_PER_REQUEST) {
        const some = fresh.slice(start, start + MAX_PAGES_PER_REQUEST);
        const pages = await detailsOf(some, settings);
        yield some.map((hit) => recordOf(hit, pages.get(hit.pageid), options));
      }
      shareRead += share;
    }
  }
  return { photos: photos(), shareRead: () => shareRead };
}

async function detailsOf(hits: Hit[], settings: CommonsSettings): Promise<Map<number, Page>> {
  const pages = new Map<number, Page>();
  const parameters = { ...DETAILS, pageids: hits.map(({ pageid }) => pageid).join('|') };
  let next: Record<string, string> | undefined = {};
  while (next) {
    const answer: Awaited<ReturnType<typeof query<{ pages: Page[] }>>> = await query(
      { ...parameters, ...next },
      settings,
    );
    for (const { pageid, imageinfo, categories = [] } of answer.query?.pages ?? []) {
      const earlier = pages.get(pageid);
      pages.set(pageid, {
        pageid,
        imageinfo: earlier?.imageinfo ?? imageinfo,
        categories: [...(earlier?.categories ?? []), ...categories],
      });
    }
    // A lone file continues into its older revisions, which are not wanted.
    next = answer.continue?.clcontinue || answer.continue?.iicontinue ? answer.continue : undefined;
  }
  return pages;
}

function recordOf(hit: Hit, page: Page | undefined, options: ReadOptions): PhotoRecord {
  const info = page?.imageinfo?.[0];
  const origin = {
    file: hit.title,
    length: JSON.stringify(page ?? '').length,
    photoId: `commons:${hit.pageid}`,
  };
  if (!info) return { ...origin, rejection: 'DELETED' };
  if (/^video\/|ogg$/.test(info.mime ?? '')) return { ...origin, rejection: 'VIDEO' };
  if (!/^image\/(?:jpeg|png|webp|tiff)$/.test(info.mime ?? ''))
    return { ...origin, rejection: 'NOT_A_PHOTO' };
  const location = { latitude: hit.lat, longitude: hit.lon };
  return candidate(origin, location, () => ({ id: origin.photoId, ...photoText(hit, page, info) }), options);
}

function photoText({ title }: Hit, { categories = [] }: Page, info: ImageInfo): PhotoText {
  const html = (name: string): string => String(info.extmetadata?.[name]?.value ?? '');
  const author = plainText(html('Artist'));
  const date = html('DateTimeOriginal');
  const dateText = plainText(date).replace(/^Taken on |\s*\(according to Exif data\)$/gi, '');
  return {
    // Bots upload the work of thousands, so the author counts before the uploader.
    user: author.slice(0, MAX_USER_LENGTH) || (info.user ?? ''),
    // "Circa", "before" and "original upload date" stay in the text, which is then no time.
    taken: isoTime(dateText),
    uploaded: info.timestamp,
    tags: categories.map((category) => category.title.replace(/^Category:/, '')),
    title: title.replace(/^File:|\.\w+$/g, ''),
    author: author || info.user,
    license: plainText(html('LicenseShortName')),
    pageUrl: info.descriptionurl,
    imageUrl: info.thumburl ?? info.url,
  };
}

function plainText(html: string): string {
  const visible = html.replace(/<(\w+)[^<>]*display: ?none[^<>]*>[^<]*<\/\1>/g, '');
  return decodeHTML(visible.replace(/<[^<>]*>/g, ''))
    .replace(/\s+/g, ' ')
    .trim();
}

// The geotagged files of Wikimedia Commons.
import type { Box } from '@forage/geo';
import { decodeHTML } from 'entities';
import { textOf } from '../../text/json-items.ts';
import { isoTime } from '../../values/times.ts';
import { candidate, marked, type PhotoText, withSource } from '../photo-of.ts';
import type { PhotoRecord, PhotoSource, ReadOptions } from '../record.ts';
import type { CommonsSettings } from './api.ts';
import { detailsOf, type ImageInfo, type Page } from './details.ts';
import { type Hit, searchBox } from './geosearch.ts';

const NAME = 'Wikimedia Commons';
const MAX_PAGES_PER_REQUEST = 50;
const MAX_USER_LENGTH = 60;

export function readCommons(box: Box, settings: CommonsSettings, given: ReadOptions = {}): PhotoSource {
  const options = withSource(given, 'commons');
  let shareRead = 0;
  async function* photos(): AsyncGenerator<PhotoRecord[]> {
    const seen = new Set<number>();
    for await (const { hits, share, isFull } of searchBox(box, settings)) {
      if (isFull)
        options.onNote?.(
          NAME,
          `there may be more, but only ${hits.length} of the files at ${hits[0].lat},${hits[0].lon} can be listed`,
        );
      const fresh = hits.filter(({ pageid }) => !seen.has(pageid) && seen.add(pageid));
      for (let start = 0; start < fresh.length; start += MAX_PAGES_PER_REQUEST) {
        const some = fresh.slice(start, start + MAX_PAGES_PER_REQUEST);
        const pages = await detailsOf(
          some.map(({ pageid }) => pageid),
          settings,
        );
        yield some.map((hit) =>
          recordOf(
            hit,
            pages.find(({ pageid }) => pageid === hit.pageid),
            options,
          ),
        );
      }
      shareRead += share;
    }
  }
  return { photos: photos(), shareRead: () => shareRead };
}

function recordOf(hit: Hit, page: Page | undefined, options: ReadOptions): PhotoRecord {
  const info = page?.imageinfo?.[0];
  const origin = {
    file: hit.title,
    length: JSON.stringify(page ?? '').length,
    photoId: `commons:${hit.pageid}`,
  };
  if (page?.missing)
    return marked(
      candidate(origin, undefined, () => ({ id: origin.photoId, user: '' }), options),
      'DELETED',
    );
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
  const exif = (tag: string): string => textOf(info.commonmetadata?.find(({ name }) => name === tag)?.value);
  // "Circa" and "before" stay in a date that the page does not mark up, which is then no time.
  const date = isoTime(plainText(html('DateTimeOriginal')));
  const cameraTime = isoTime(exif('DateTimeOriginal'));
  return {
    // Bots upload the work of thousands, so the author counts before the uploader.
    user: author.slice(0, MAX_USER_LENGTH) || (info.user ?? ''),
    // The page often gives only the day. Where the camera differs from it, its clock was wrong.
    taken: cameraTime.startsWith(date) ? cameraTime : date,
    heading: exif('GPSImgDirection'),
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
  const visible = html
    .replace(/<style\b[^]*?<\/style>/g, '')
    .replace(/<(\w+)[^<>]*display: ?none[^<>]*>[^<]*<\/\1>/g, '');
  return decodeHTML(visible.replace(/<[^<>]*>/g, ''))
    .replace(/\s+/g, ' ')
    .trim();
}

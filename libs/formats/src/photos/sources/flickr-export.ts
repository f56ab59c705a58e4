// The photo_ID.json files of a Flickr account's export.
import { formatIsoTime, parseIsoTime, ZoneClock } from '@forage/time';
import { type JsonObject, objectOf, textOf } from '../../text/json-items.ts';
import { parseDegrees } from '../../values/degrees.ts';
import { isoTime } from '../../values/times.ts';
import { isVideoName } from '../files/kinds.ts';
import { candidate, marked, type PhotoText } from '../photo-of.ts';
import type { JsonLayout } from '../record.ts';

/** The export gives upload times on the clocks of Flickr's servers. */
const SERVER_ZONE = 'America/Los_Angeles';

export const flickrExport: JsonLayout = {
  name: 'Flickr account export',
  source: 'flickr',
  fits: (value) => 'date_imported' in value && 'id' in value && !('latitude' in value),
  recordOf(value, given, options) {
    const origin = { ...given, photoId: textOf(value.id) };
    const original = textOf(value.original);
    if (isVideoName(original) || original.includes('video_download'))
      return { ...origin, rejection: 'VIDEO' };
    const geo = objectOf(Array.isArray(value.geo) ? value.geo[0] : value.geo) ?? {};
    const degrees = (axis: 'latitude' | 'longitude'): number => {
      const number = parseDegrees(textOf(geo[axis]), axis);
      return Number.isInteger(number) ? number / 1e6 : number;
    };
    const location = { latitude: degrees('latitude'), longitude: degrees('longitude') };
    const isPublic = /^(?:public)?$/i.test(textOf(value.privacy));
    return marked(
      candidate(origin, location, () => photoText(value, geo), options),
      isPublic ? undefined : 'PRIVATE',
    );
  },
};

function photoText(value: JsonObject, geo: JsonObject): PhotoText {
  const uploaded = parseIsoTime(isoTime(textOf(value.date_imported)));
  const tags = Array.isArray(value.tags) ? value.tags : [];
  return {
    id: textOf(value.id),
    user: /\/photos\/([^/]+)\//.exec(textOf(value.photopage))?.[1],
    taken: isoTime(textOf(value.date_taken)),
    uploaded: uploaded
      ? formatIsoTime(ZoneClock.of(SERVER_ZONE).localize(uploaded))
      : textOf(value.date_imported),
    views: textOf(value.count_views),
    likes: textOf(value.count_faves),
    accuracy: textOf(geo.accuracy),
    tags: tags.map((tag) => textOf(objectOf(tag)?.tag ?? tag)).filter(Boolean),
    title: textOf(value.name),
    license: textOf(value.license),
    pageUrl: textOf(value.photopage),
    imageUrl: textOf(value.original),
  };
}

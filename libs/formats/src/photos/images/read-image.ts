// An image's record. XMP beside the image counts before XMP inside it, and that before IPTC and EXIF, since editors
// leave the camera's values as they are.
import type { Point } from '@forage/geo';
import { usableLocation } from '../../location.ts';
import { withGpsOffset } from '../../values/camera-clock.ts';
import { parseDegrees, sexagesimal } from '../../values/degrees.ts';
import { isoTime, withOffset } from '../../values/times.ts';
import { isRawName } from '../files/kinds.ts';
import { candidate, type PhotoText } from '../photo-of.ts';
import type { PhotoRecord, ReadOptions } from '../record.ts';
import { type ImageTags, imageTagsOf, sidecarTagsOf, type Tag, type Tags } from './tags.ts';

const NO_TAGS: ImageTags = { exif: {}, iptc: {}, xmp: {} };
/** Older Japanese phones and GPS units use these. */
const DATUMS: Record<string, string> = { TOKYO: 'EPSG:4301', ED50: 'EPSG:4230' };

interface Place {
  location: Point;
  possibleLocations?: Point[];
  crs?: string;
  accuracyMeters?: string;
}

export function readImage(file: string, sidecarFile: string | undefined, options: ReadOptions): PhotoRecord {
  const origin = { file, length: file.length, imagePath: file };
  const found = imageTagsOf(file);
  const sidecar = sidecarFile === undefined ? {} : sidecarTagsOf(sidecarFile);
  if (typeof found === 'string' && !sidecar?.GPSLongitude)
    return { ...origin, rejection: isRawName(file) && found === 'IMAGE_UNREADABLE' ? 'RAW_FORMAT' : found };
  const { exif, iptc, xmp: embedded } = typeof found === 'string' ? NO_TAGS : found;
  const xmp = { ...embedded, ...sidecar };

  const cameraPlace = exifPlace(exif);
  const editedPlace = xmpPlace(sidecar ?? {}) ?? xmpPlace(embedded);
  // Editors also copy the camera's place, without its accuracy or its datum.
  const isCopy =
    cameraPlace &&
    editedPlace &&
    !cameraPlace.possibleLocations &&
    isSamePoint(cameraPlace.location, editedPlace.location);
  const place = isCopy ? cameraPlace : (editedPlace ?? cameraPlace);
  const text: PhotoText = {
    fileName: file,
    ...timesOf(exif, [sidecar ?? {}, embedded]),
    accuracyMeters: place?.accuracyMeters,
    isCoarse: place && hasWholeMinutes(place.location),
    heading: textOf(xmp.GPSImgDirection) || numberText(exif.GPSImgDirection),
    title: listOf(xmp.title)[0] ?? listOf(iptc['Object Name'])[0] ?? exif.XPTitle?.description,
    tags: [
      listOf(xmp.subject),
      listOf(iptc.Keywords),
      exif.XPKeywords?.description?.split(/ *; */).filter(Boolean),
    ].find((tags) => tags?.length),
    author: listOf(xmp.creator).join(', ') || textOf(exif.Artist),
    droppedFields: sidecar ? [] : ['SIDECAR_UNREADABLE'],
  };
  const record = candidate(
    origin,
    place?.location,
    () => ({ ...text, droppedFields: [...text.droppedFields!] }),
    options,
  );
  return Object.assign(record, { crs: place?.crs, possibleLocations: place?.possibleLocations });
}

function exifPlace(exif: Tags): Place | undefined {
  if (textOf(exif.GPSStatus) === 'V') return undefined;
  const [latitudes, longitudes] = [
    ['GPSLatitude', 'N', 'S'],
    ['GPSLongitude', 'E', 'W'],
  ].map(([tag, positive, negative]) => {
    const [whole = NaN, minutes, seconds] = rationalsOf(exif[tag]);
    // Writers that keep decimal minutes may leave the seconds as 0/0.
    const degrees = sexagesimal(whole, minutes, seconds || 0);
    const side = textOf(exif[`${tag}Ref`]).charAt(0).toUpperCase();
    return side === negative
      ? [-Math.abs(degrees)]
      : side === positive || degrees <= 0
        ? [degrees]
        : [degrees, -degrees];
  });
  const locations = latitudes.flatMap((latitude) => longitudes.map((longitude) => ({ latitude, longitude })));
  if (usableLocation(locations[0]) === 'NO_LOCATION') return undefined;
  return {
    location: locations[0],
    possibleLocations: locations.length > 1 ? locations : undefined,
    crs: DATUMS[textOf(exif.GPSMapDatum).toUpperCase().replace(/\W/g, '')],
    accuracyMeters: numberText(exif.GPSHPositioningError),
  };
}

function xmpPlace(xmp: Tags): Place | undefined {
  // XMP writes 43,43.377N or 43,43,22.6N.
  const degrees = (tag: string, axis: keyof Point): number =>
    parseDegrees(textOf(xmp[tag]).replaceAll(',', ' '), axis, textOf(xmp[`${tag}Ref`]));
  const location = {
    latitude: degrees('GPSLatitude', 'latitude'),
    longitude: degrees('GPSLongitude', 'longitude'),
  };
  return usableLocation(location) === 'NO_LOCATION' ? undefined : { location };
}

function isSamePoint(first: Point, second: Point): boolean {
  return Math.abs(first.latitude - second.latitude) + Math.abs(first.longitude - second.longitude) < 1e-5;
}

/** A minute of latitude is 1.9 km. */
function hasWholeMinutes({ latitude, longitude }: Point): boolean {
  return [latitude, longitude].every((degrees) => Math.abs(degrees * 60 - Math.round(degrees * 60)) < 1e-6);
}

function timesOf(exif: Tags, packets: Tags[]): Pick<PhotoText, 'taken' | 'originalTime'> {
  const cameraTime = withOffset(
    isoTime(textOf(exif.DateTimeOriginal) || textOf(exif.DateTimeDigitized)),
    textOf(exif.OffsetTimeOriginal),
  );
  const first = (...names: string[]): string =>
    isoTime(packets.flatMap((xmp) => names.map((name) => textOf(xmp[name]))).find(Boolean) ?? '');
  const editedTime = first('DateTimeOriginal', 'DateCreated') || (cameraTime ? '' : first('CreateDate'));
  // A copy may lack the camera's offset or its time of day.
  const time = cameraTime.startsWith(editedTime.replace(/\.\d+$/, '')) ? cameraTime : editedTime;
  const [hours, minutes, seconds] = rationalsOf(exif.GPSTimeStamp);
  const gpsTime =
    first('GPSTimeStamp') ||
    isoTime(
      `${textOf(exif.GPSDateStamp)} ${[hours, minutes, seconds].map((part) => String(Math.floor(part)).padStart(2, '0')).join(':')}`,
    );
  return { taken: withGpsOffset(time, gpsTime), originalTime: cameraTime || undefined };
}

function textOf(tag: Tag | undefined): string {
  const value = tag?.value ?? '';
  if (typeof value === 'string') return value.trim();
  return Array.isArray(value)
    ? value
        .filter((part) => typeof part === 'string')
        .join('')
        .trim()
    : '';
}

/** The items of an XMP list, or of a repeated IPTC tag. */
function listOf(tag: Tag | Tag[] | undefined): string[] {
  if (!tag) return [];
  const items = [tag]
    .flat()
    .flatMap((item) =>
      Array.isArray(item.value) && typeof item.value[0] === 'object' ? (item.value as Tag[]) : item,
    );
  return items.map(({ description = '' }) => description.trim()).filter(Boolean);
}

function rationalsOf(tag: Tag | undefined): number[] {
  return Array.isArray(tag?.value)
    ? tag.value.map((pair) => (Array.isArray(pair) ? pair[0] / pair[1] : NaN))
    : [];
}

/** A lone rational. Empty for 0/0, which cameras write for "unknown". */
function numberText(tag: Tag | undefined): string {
  const [number] = rationalsOf({ value: [tag?.value] });
  return Number.isFinite(number) ? String(number) : '';
}

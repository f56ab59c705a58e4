import { createHash } from 'node:crypto';
import { win32 } from 'node:path';
import type { Concept, Photo } from '@forage/api';
import type { Point } from '@forage/geo';
import { fileError } from '../file-error.ts';
import { parseHeading } from '../values/heading.ts';
import { isBlank, parseCount } from '../values/numbers.ts';
import { instantOf } from '../values/times.ts';
import type { CandidateRecord, Origin, ReadOptions, ReadPhoto, PhotoRecord } from './record.ts';

/** Flickr's accuracy runs from 1 (world) through 11 (city) to 16 (street). */
const CITY_ACCURACY = 11;
/** Several spots fit in such a circle. */
const COARSE_METERS = 250;
/** As phones' compasses say "unknown". */
const NO_HEADING = '-1';
const ID_HASH_LENGTH = 16;
const ID_NAME_LENGTH = 50;

/** A photo's values as a source has them. Times are in ISO 8601 where the source could read them. */
export interface PhotoText {
  id?: string;
  /** Unset when the source has no such thing; empty when only this photo lacks it. */
  user?: string;
  fileName?: string;
  taken?: string;
  /** The time before any correction, so that correcting it keeps the photo's id. */
  originalTime?: string;
  uploaded?: string;
  views?: string;
  likes?: string;
  accuracy?: string;
  accuracyMeters?: string;
  isCoarse?: boolean;
  heading?: string;
  tags?: string[];
  machineTags?: Concept[];
  title?: string;
  author?: string;
  license?: string;
  pageUrl?: string;
  imageUrl?: string;
  droppedFields?: string[];
}

/** The record of a photo whose text is read on demand. */
export function candidate(
  { file, line, length, photoId, imagePath }: Origin,
  location: Point | undefined,
  textOf: () => PhotoText,
  options: ReadOptions,
): CandidateRecord {
  // The record's location may be mended before it is read.
  const read = (): ReadPhoto => photoOf(textOf(), record.location, file, options);
  const record: CandidateRecord = {
    file,
    line,
    length,
    photoId,
    imagePath,
    source: options.source,
    location,
    crs: undefined,
    read,
  };
  return record;
}

/** The same record, rejected where its owner has marked it as private, hidden or deleted. */
export function marked(record: CandidateRecord, mark: string | undefined): PhotoRecord {
  if (!mark) return record;
  const { file, line, length, photoId, imagePath } = record;
  return { file, line, length, photoId, imagePath, rejection: mark, withdrawn: record };
}

/** For a format that knows where its ids come from. The user's choice counts first. */
export function withSource(options: ReadOptions, source: string | undefined): ReadOptions {
  return { ...options, source: options.source ?? source };
}

function photoOf(
  text: PhotoText,
  location: Point | undefined,
  file: string,
  options: ReadOptions,
): ReadPhoto {
  const userId = text.user || (options.user ?? text.user);
  if (userId === undefined)
    throw fileError(file, 'NO_USER', 'names no photographer; give one with --user ID');
  const dropped: Omit<ReadPhoto, 'photo'> = { droppedFields: text.droppedFields ?? [] };
  const photo: Photo = {
    photoId: text.id ?? '',
    userId,
    source: '',
    location,
    takenTime: text.taken ?? '',
    uploadTime: optional(text.uploaded, instantOf, 'UPLOAD_TIME_UNREADABLE', dropped),
    viewCount: optional(text.views, parseCount, 'COUNT_UNREADABLE', dropped),
    likeCount: optional(text.likes, parseCount, 'COUNT_UNREADABLE', dropped),
    tags: text.tags?.map(composed) ?? [],
    machineTags: text.machineTags ?? [],
    coarseLocation:
      text.isCoarse ||
      (Number(text.accuracy) || Infinity) <= CITY_ACCURACY ||
      (!!text.accuracyMeters && Number.parseFloat(text.accuracyMeters) > COARSE_METERS),
    headingDegrees: optional(
      text.heading === NO_HEADING ? '' : text.heading,
      parseHeading,
      'HEADING_UNREADABLE',
      dropped,
    ),
    title: composed(text.title),
    authorName: composed(text.author),
    license: text.license ?? '',
    pageUrl: text.pageUrl ?? '',
    imageUrl: text.imageUrl ?? '',
  };
  photo.photoId ||= derivedId(photo, text);
  return { photo, droppedFields: dropped.droppedFields, refusedValues: dropped.refusedValues };
}

function optional<Value>(
  given: string | undefined,
  parse: (text: string) => Value,
  reason: string,
  dropped: Omit<ReadPhoto, 'photo'>,
): Value | undefined {
  if (!given) return undefined;
  const value = parse(given);
  if (value !== undefined || isBlank(given)) return value;
  dropped.droppedFields.push(reason);
  dropped.refusedValues = { ...dropped.refusedValues, [reason]: given };
  return undefined;
}

/** A Mac writes an accented letter as two characters. */
function composed(text?: string): string {
  return text ? text.normalize() : '';
}

/** An id that stays the same when the file is moved, sorted, or saved again with newer counts. */
function derivedId(photo: Photo, { fileName = '', originalTime }: PhotoText): string {
  const { userId, takenTime, location, uploadTime, title, tags, pageUrl, imageUrl } = photo;
  // Without its extension, so that a raw file and its JPEG are one photo.
  const name = win32.parse(fileName).name.normalize();
  const reading = (originalTime ?? takenTime).replace(' ', 'T');
  const place = [location?.latitude.toFixed(6), location?.longitude.toFixed(6)];
  const identity =
    name && reading.includes('T')
      ? [userId, name, reading.slice(0, 'YYYY-MM-DDThh:mm:ss'.length)]
      : [userId, name, reading, place, uploadTime?.getTime(), title, tags, pageUrl, imageUrl];
  const hash = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, ID_HASH_LENGTH);
  const label = name.replace(/[^\w-]/g, '').slice(0, ID_NAME_LENGTH);
  return label ? `${label}-${hash}` : hash;
}

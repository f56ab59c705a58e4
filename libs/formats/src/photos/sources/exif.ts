// The EXIF of an image file. No pixels are decoded.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Point } from '@forage/geo';
import ExifReader from 'exifreader';
import { MAX_IMAGE_BYTES } from '../../limits.ts';
import { sexagesimal } from '../../values/degrees.ts';
import { isoTime, withOffset } from '../../values/times.ts';
import { candidate, type PhotoText } from '../photo-of.ts';
import type { PhotoRecord, ReadOptions } from '../record.ts';

/** A JPEG has its EXIF at the start. Other formats may have it anywhere. */
const HEAD_BYTES = 128 * 1024;
const TAGS =
  'GPSLatitude GPSLatitudeRef GPSLongitude GPSLongitudeRef GPSStatus DateTimeOriginal DateTimeDigitized OffsetTimeOriginal Artist'.split(
    ' ',
  );

type Exif = Record<string, { value: unknown } | undefined>;

export function readImage(file: string, options: ReadOptions): PhotoRecord {
  const origin = { file, length: file.length, imagePath: file };
  const exif = exifOf(file);
  if (typeof exif === 'string') return { ...origin, rejection: exif };
  const text = (tag: string): string =>
    [exif[tag]?.value]
      .flat()
      .filter((part) => typeof part === 'string')
      .join('')
      .trim();
  const degrees = (tag: string, negative: string): number => {
    const [whole = NaN, minutes, seconds] = rationals(exif[tag]?.value);
    // Writers that keep decimal minutes may leave the seconds as 0/0.
    return (
      sexagesimal(whole, minutes, seconds || 0) *
      (text(`${tag}Ref`).toUpperCase().startsWith(negative) ? -1 : 1)
    );
  };
  const location: Point = { latitude: degrees('GPSLatitude', 'S'), longitude: degrees('GPSLongitude', 'W') };
  const photoText: PhotoText = {
    fileName: file,
    taken: withOffset(
      isoTime(text('DateTimeOriginal') || text('DateTimeDigitized')),
      text('OffsetTimeOriginal'),
    ),
    author: text('Artist'),
  };
  return candidate(origin, text('GPSStatus') === 'V' ? undefined : location, () => photoText, options);
}

function rationals(value: unknown): number[] {
  return Array.isArray(value) ? value.map((pair) => (Array.isArray(pair) ? pair[0] / pair[1] : NaN)) : [];
}

/** The tags, or the reason to reject the file. */
function exifOf(file: string): Exif | string {
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const start = (length: number): Buffer => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, 0));
    };
    const head = start(Math.min(size, HEAD_BYTES));
    const exif = parseExif(head);
    const isJpegWithExif = head[0] === 0xff && Object.keys(exif ?? {}).length > 0;
    if (size <= HEAD_BYTES || isJpegWithExif || (exif?.GPSLongitude && exif.DateTimeOriginal))
      return exif ?? 'IMAGE_UNREADABLE';
    if (size > MAX_IMAGE_BYTES) return exif?.GPSLongitude ? exif : 'IMAGE_TOO_LARGE';
    return parseExif(start(size)) ?? 'IMAGE_UNREADABLE';
  } finally {
    closeSync(descriptor);
  }
}

function parseExif(bytes: Buffer): Exif | undefined {
  try {
    return (ExifReader.load(bytes, { expanded: true, includeTags: { exif: TAGS } }).exif ?? {}) as Exif;
  } catch (error) {
    return (error as Error).name === 'MetadataMissingError' ? {} : undefined;
  }
}

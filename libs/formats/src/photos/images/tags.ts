// The metadata of an image file, and of its sidecar. No pixels are decoded.
import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import ExifReader from 'exifreader';
import { MAX_IMAGE_BYTES, MAX_SIDECAR_BYTES } from '../../limits.ts';
import { metadataParts } from './raw.ts';

/** Most files have all their metadata at the start. */
const HEAD_BYTES = 128 * 1024;
const OPTIONS = {
  expanded: true,
  includeOffsets: true,
  domParser: new DOMParser({ onError: onErrorStopParsing }),
  includeTags: {
    exif: [
      'GPSLatitude GPSLatitudeRef GPSLongitude GPSLongitudeRef GPSStatus GPSMapDatum GPSHPositioningError',
      'GPSImgDirection GPSDateStamp GPSTimeStamp DateTimeOriginal DateTimeDigitized OffsetTimeOriginal',
      'Artist XPTitle XPKeywords',
    ].flatMap((names) => names.split(' ')),
    iptc: true,
    xmp: true,
  },
} as const;

export interface Tag {
  value: unknown;
  description?: string;
}
export type Tags = Record<string, Tag | undefined>;

export interface ImageTags {
  exif: Tags;
  /** A repeated tag is a list. */
  iptc: Record<string, Tag | Tag[] | undefined>;
  xmp: Tags;
}

/** The tags, or the reason to reject the file. */
export function imageTagsOf(file: string): ImageTags | string {
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const parseStart = (length: number): ReturnType<typeof parse> => {
      const bytes = Buffer.allocUnsafe(length);
      return parse(bytes.subarray(0, readSync(descriptor, bytes, 0, length, 0)));
    };
    const head = parseStart(Math.min(size, HEAD_BYTES));
    if (size <= HEAD_BYTES || head?.isComplete) return head ?? 'IMAGE_UNREADABLE';
    if (size > MAX_IMAGE_BYTES) return head?.exif.GPSLongitude ? head : 'IMAGE_TOO_LARGE';
    return parseStart(size) ?? 'IMAGE_UNREADABLE';
  } finally {
    closeSync(descriptor);
  }
}

/** Undefined when the file is no XMP that can be read. */
export function sidecarTagsOf(file: string): Tags | undefined {
  if (statSync(file).size > MAX_SIDECAR_BYTES) return undefined;
  const text = readFileSync(file, 'utf8');
  // ExifReader knows XMP by this wrapper, which darktable and Lightroom leave out.
  const packet = /<(\w+):RDF\b.*<\/\1:RDF>/s.exec(text)?.[0];
  const outerNamespaces =
    /<\w+:x[am]pmeta\b[^>]*>/.exec(text)?.[0].match(/\sxmlns:(?!x=)\w+=(["']).*?\1/g) ?? [];
  if (!packet) return undefined;
  const wrapped = `<?xpacket begin=""?><x:xmpmeta xmlns:x="adobe:ns:meta/"${outerNamespaces.join('')}>${packet}</x:xmpmeta><?xpacket end="w"?>`;
  const { _raw, ...tags } = parse(Buffer.from(wrapped))?.xmp ?? {};
  return Object.keys(tags).length > 0 ? tags : undefined;
}

function parse(bytes: Buffer): (ImageTags & { isComplete: boolean }) | undefined {
  const tags: ImageTags = { exif: {}, iptc: {}, xmp: {} };
  let [isCut, isJpeg] = [false, false];
  try {
    for (const part of metadataParts(bytes)) {
      const found = ExifReader.load(part, OPTIONS);
      for (const group of ['exif', 'iptc', 'xmp'] as const) Object.assign(tags[group], found[group]);
      [isCut, isJpeg] = [found.metadataRange?.complete === false, part[0] === 0xff];
    }
  } catch (error) {
    if ((error as Error).name !== 'MetadataMissingError') return undefined;
  }
  // Other formats may have more of it after their pixels.
  return {
    ...tags,
    isComplete: !isCut && (isJpeg || Boolean(tags.exif.GPSLongitude && tags.exif.DateTimeOriginal)),
  };
}

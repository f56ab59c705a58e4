// The smallest files of each format that carry EXIF. They have no pixels.
import { crc32 } from 'node:zlib';

type Value = string | [number, number][];
export interface Tags {
  latitude?: [number, number][];
  longitude?: [number, number][];
  latitudeRef?: string;
  longitudeRef?: string;
  status?: string;
  taken?: string;
  offset?: string;
  /** Further GPS tags, by number. */
  gps?: Record<number, Value>;
  /** Only a JPEG gets these. */
  xmp?: string;
  iptcKeywords?: string[];
}

const u16 = (value: number) => Buffer.from([value >> 8, value & 255]);
const u32 = (value: number) => Buffer.concat([u16(value >>> 16), u16(value & 0xffff)]);
const join = (...parts: (Uint8Array | string)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

function directory(at: number, tags: Record<number, Value | number | undefined>) {
  const entries = Object.entries(tags).filter(([, value]) => value !== undefined);
  let data = join();
  const fields = entries.map(([tag, value]) => {
    if (typeof value === 'number') return join(u16(+tag), u16(4), u32(1), u32(value));
    const bytes = typeof value === 'string' ? join(`${value}\0`) : join(...value!.flat().map(u32));
    const head =
      typeof value === 'string' ? join(u16(2), u32(bytes.length)) : join(u16(5), u32(value!.length));
    if (bytes.length <= 4) return join(u16(+tag), head, Buffer.concat([bytes], 4));
    const offset = at + 6 + 12 * entries.length + data.length;
    data = join(data, bytes);
    return join(u16(+tag), head, u32(offset));
  });
  return join(u16(entries.length), ...fields, u32(0), data);
}

/** By default at 43° 28' 5.68" N, 11° 53' 6" E. `padding` stands for pixels that come before the tags. */
export function tiff(tags: Tags = {}, padding = 0) {
  const { latitudeRef = 'N', longitudeRef = 'E', status, taken = '2008:10:22 16:46:53', offset } = tags;
  const start = 8 + padding;
  const exifAt = start + 6 + 12 * 3 + 20;
  const exif = directory(exifAt, { 0x9003: taken || undefined, 0x9011: offset });
  const gpsAt = exifAt + exif.length;
  const latitude = tags.latitude ?? [
    [43, 1],
    [28, 1],
    [568, 100],
  ];
  const gps = directory(gpsAt, {
    1: latitudeRef || undefined,
    2: latitude,
    3: longitudeRef || undefined,
    4: tags.longitude ?? [
      [11, 1],
      [53, 1],
      [6, 1],
    ],
    9: status,
    ...tags.gps,
  });
  const first = directory(start, { 0x132: '2020:01:02 03:04:05', 0x8769: exifAt, 0x8825: gpsAt });
  return join('MM\0*', u32(start), Buffer.alloc(padding), first, exif, gps);
}

function iptc(keywords: string[]) {
  const data = join(...keywords.map((word) => join('\x1c\x02\x19', u16(word.length), word)));
  return join(
    'Photoshop 3.0\x008BIM',
    u16(0x404),
    u16(0),
    u32(data.length),
    data,
    Buffer.alloc(data.length % 2),
  );
}

export function jpeg(tags?: Tags) {
  const exif = join('Exif\0\0', tiff(tags));
  const segment = (marker: number, data: Buffer) => join(u16(marker), u16(data.length + 2), data);
  const frame = segment(0xffc0, Buffer.from([8, 0, 1, 0, 1, 1, 1, 0x11, 0]));
  return join(
    u16(0xffd8),
    segment(0xffe1, exif),
    tags?.xmp ? segment(0xffe1, join('http://ns.adobe.com/xap/1.0/\0', tags.xmp)) : '',
    tags?.iptcKeywords ? segment(0xffed, iptc(tags.iptcKeywords)) : '',
    frame,
    segment(0xffda, Buffer.from([1, 1, 0, 0, 63, 0])),
    u16(0xffd9),
  );
}

export function png(tags?: Tags, padding = 0) {
  const chunk = (type: string, data: Buffer) =>
    join(u32(data.length), type, data, u32(crc32(join(type, data))));
  const header = chunk('IHDR', join(u32(1), u32(1), Buffer.from([8, 2, 0, 0, 0])));
  return join(
    Buffer.from([0x89]),
    'PNG\r\n\x1a\n',
    header,
    chunk('IDAT', Buffer.alloc(padding)),
    chunk('eXIf', tiff(tags)),
    chunk('IEND', join()),
  );
}

export function webp(tags?: Tags, padding = 0) {
  const chunk = (type: string, data: Buffer) =>
    join(type, u32(data.length).reverse(), data, Buffer.alloc(data.length % 2));
  const extended = chunk('VP8X', Buffer.concat([Buffer.from([8])], 10));
  return chunk(
    'RIFF',
    join('WEBP', extended, chunk('VP8 ', Buffer.alloc(padding)), chunk('EXIF', tiff(tags))),
  );
}

export function heic(tags?: Tags, padding = 0) {
  const box = (type: string, ...parts: (Buffer | string)[]) =>
    join(u32(8 + join(...parts).length), type, ...parts);
  const exif = join(u32(6), 'Exif\0\0', tiff(tags));
  const head = (exifAt: number) => {
    const info = box('iinf', u32(0), u16(1), box('infe', u32(2 << 24), u16(1), u16(0), 'Exif\0'));
    const where = box(
      'iloc',
      u32(0),
      u16(0x4400),
      u16(1),
      u16(1),
      u16(0),
      u16(1),
      u32(exifAt),
      u32(exif.length),
    );
    return join(box('ftyp', 'heic', u32(0), 'mif1heic'), box('meta', u32(0), info, where));
  };
  return join(head(head(0).length + 8 + padding), box('mdat', Buffer.alloc(padding), exif));
}

export function raf(tags?: Tags) {
  return join(
    Buffer.concat([join('FUJIFILMCCD-RAW ')], 84),
    u32(100),
    u32(jpeg(tags).length),
    Buffer.alloc(8),
    jpeg(tags),
  );
}

export function orf(tags?: Tags) {
  return join('MMOR', tiff(tags).subarray(4));
}

/** At 43° 30' 36" N, 11° 15' 36" E. Each box is a little-endian TIFF of one directory. */
export function cr3() {
  const little = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const box = (type: string, entries: [tag: number, kind: number, count: number, data: Buffer][]) => {
    let at = 14 + 12 * entries.length;
    const fields = entries.map(([tag, kind, count, data]) =>
      join(
        little(tag + (kind << 16), count),
        data.length > 4 ? little((at += data.length) - data.length) : data,
      ),
    );
    const data = entries.map((entry) => entry[3]).filter(({ length }) => length > 4);
    const body = join('II*\0', little(8), u16(entries.length).reverse(), ...fields, little(0), ...data);
    return join(u32(8 + body.length), type, body);
  };
  return join(
    u32(12),
    'ftypcrx ',
    box('CMT2', [[0x9003, 2, 20, join('2008:10:22 16:46:53\0')]]),
    box('CMT4', [
      [1, 2, 2, join('N\0\0\0')],
      [2, 5, 3, little(43, 1, 30, 1, 36, 1)],
      [3, 2, 2, join('E\0\0\0')],
      [4, 5, 3, little(11, 1, 15, 1, 36, 1)],
    ]),
  );
}

/** As darktable writes it: without the packet's wrapper. */
export function xmp(attributes: string, elements = '') {
  return `<x:xmpmeta xmlns:x="adobe:ns:meta/">
 <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description rdf:about="" xmlns:exif="http://ns.adobe.com/exif/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"
    xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/" ${attributes}>${elements}</rdf:Description>
 </rdf:RDF>
</x:xmpmeta>`;
}

import type { Lines } from '../../text/lines.ts';
import { parseDegrees } from '../../values/degrees.ts';
import { conceptOf, splitTags, urlDecoded } from '../../values/tags.ts';
import { isoTime } from '../../values/times.ts';
// YFCC100M: tab-separated, URL-encoded and without a header. One layout adds a line number and a hash.
import { candidate, type PhotoText } from '../photo-of.ts';
import type { AutotagRecord, PhotoRecord, ReadOptions } from '../record.ts';

/** By the number of columns: where the photo's id and the user's are. The rest follow the user's. */
const LAYOUTS: Record<number, { id: number; user: number }> = {
  23: { id: 0, user: 1 },
  25: { id: 1, user: 3 },
};
const AFTER_USER = {
  author: 1,
  taken: 2,
  uploaded: 3,
  title: 5,
  tags: 7,
  longitude: 9,
  latitude: 10,
  accuracy: 11,
  pageUrl: 12,
  imageUrl: 13,
  license: 14,
};
const TAG_STYLE = { spaced: false, urlEncoded: true };
const LINES_TO_TELL_LAYOUT = 10;

/** The number of columns, when a file that starts with these lines is YFCC100M. */
export function yfccWidth(texts: string[]): number | undefined {
  const rows = texts.slice(0, LINES_TO_TELL_LAYOUT).map((text) => text.trimEnd().split('\t'));
  const isYfcc = (cells: string[]): boolean =>
    cells.length in LAYOUTS &&
    /^\d+$/.test(cells[0]) &&
    /^[01]$/.test(cells.at(-1)!) &&
    /^\d+@N\d+$/.test(cells[LAYOUTS[cells.length].user]);
  const isFirstYfcc = rows[0].length in LAYOUTS && /^\d+$/.test(rows[0][0]);
  return isFirstYfcc ? rows[0].length : rows.find(isYfcc)?.length;
}

export async function* readYfcc(
  lines: AsyncIterable<Lines>,
  width: number,
  file: string,
  options: ReadOptions,
): AsyncGenerator<PhotoRecord[]> {
  options.onNote?.(file, `YFCC100M with ${width} columns`);
  const longitudeColumn = LAYOUTS[width].user + AFTER_USER.longitude;
  const starts = new Int32Array(width + 1);
  const cell = (text: string, column: number): string => text.slice(starts[column], starts[column + 1] - 1);

  function recordOf(text: string, line: number): PhotoRecord {
    const { length } = text;
    let count = 1;
    for (let tab = text.indexOf('\t'); tab >= 0 && count <= width; tab = text.indexOf('\t', tab + 1))
      starts[count++] = tab + 1;
    if (count !== width) return { file, line, length, rejection: 'MALFORMED_RECORD' };
    if (text[starts[width - 1]] === '1') return { file, line, length, rejection: 'VIDEO' };
    const location = {
      latitude: parseDegrees(cell(text, longitudeColumn + 1), 'latitude'),
      longitude: parseDegrees(cell(text, longitudeColumn), 'longitude'),
    };
    return candidate({ file, line, length }, location, () => photoText(text.split('\t'), options), options);
  }
  for await (const chunk of lines) yield recordsOf(chunk, recordOf);
}

function photoText(cells: string[], { dateOrder }: ReadOptions): PhotoText {
  const { id, user } = LAYOUTS[cells.length];
  const cell = (name: keyof typeof AFTER_USER): string => cells[user + AFTER_USER[name]];
  return {
    id: cells[id],
    user: cells[user],
    taken: isoTime(cell('taken'), () => dateOrder),
    uploaded: isoTime(cell('uploaded')),
    accuracy: cell('accuracy'),
    tags: splitTags(cell('tags'), TAG_STYLE),
    title: urlDecoded(cell('title')),
    author: urlDecoded(cell('author')),
    license: cell('license'),
    pageUrl: cell('pageUrl'),
    imageUrl: cell('imageUrl'),
  };
}

export function isAutotags(texts: string[]): boolean {
  const first = texts.slice(0, LINES_TO_TELL_LAYOUT);
  return first.some((text) => /^\d+\t[^\t:]+:\d[\d.e+-]*(?:,[^\t]*)?\s*$/i.test(text));
}

export async function* readAutotags(
  lines: AsyncIterable<Lines>,
  file: string,
  options: ReadOptions,
): AsyncGenerator<AutotagRecord[]> {
  options.onNote?.(file, 'YFCC100M autotags');
  function recordOf(text: string, line: number): AutotagRecord {
    const tab = text.indexOf('\t');
    const photoId = tab > 0 ? text.slice(0, tab) : /^\d+$/.exec(text)?.[0];
    const read = (): ReturnType<AutotagRecord['read']> =>
      tab > 0 ? splitTags(text.slice(tab + 1), TAG_STYLE).map(conceptOf) : [];
    return { file, line, length: text.length, photoId, source: options.source, read };
  }
  for await (const chunk of lines) yield recordsOf(chunk, recordOf);
}

function recordsOf<Item>({ first, texts }: Lines, recordOf: (text: string, line: number) => Item): Item[] {
  const records: Item[] = [];
  texts.forEach((given, index) => {
    const text = given.trimEnd();
    if (text) records.push(recordOf(text, first + index));
  });
  return records;
}

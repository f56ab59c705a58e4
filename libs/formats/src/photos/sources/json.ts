// JSON and JSON Lines, which includes saved pages of Flickr's API.
import { lookAhead, totalOf } from '../../look-ahead.ts';
import { jsonTable } from '../../tables/json-table.ts';
import type { JsonItem, JsonObject } from '../../text/json-items.ts';
import { withSource } from '../photo-of.ts';
import type { PhotoRecord, ReadOptions } from '../record.ts';
import { readTable } from '../table/table.ts';
import { flickrExport } from './flickr-export.ts';
import { forageExport } from './forage-export.ts';
import { takeout } from './takeout.ts';

const LAYOUTS = [takeout, flickrExport, forageExport];
const RECORDS_TO_TELL_LAYOUT = 100;

export async function* readJson(
  { items: given, envelope }: { items: AsyncIterable<JsonItem[]>; envelope: JsonObject },
  file: string,
  options: ReadOptions,
): AsyncGenerator<PhotoRecord[]> {
  const [head, items] = await lookAhead(
    given,
    totalOf(1, ({ length }) => length),
  );
  const values = head
    .flat()
    .slice(0, RECORDS_TO_TELL_LAYOUT)
    .flatMap(({ value }) => (value ? [value] : []));
  const layout = values.length > 0 && LAYOUTS.find((known) => values.every((value) => known.fits(value)));
  if (!layout) return yield* readTable(jsonTable(items, envelope), file, options);
  options.onNote?.(file, layout.name);
  const reading = withSource(options, layout.source);
  for await (const chunk of items) {
    yield chunk.map(({ line, length, value }) =>
      value
        ? layout.recordOf(value, { file, line, length }, reading)
        : { file, line, length, rejection: 'MALFORMED_RECORD' },
    );
  }
}

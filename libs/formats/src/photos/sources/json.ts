// JSON and JSON Lines, which includes saved pages of Flickr's API.
import { MAX_COLUMNS } from '../limits.ts';
import { lookAhead, totalOf } from '../look-ahead.ts';
import type { Origin, PhotoRecord, ReadOptions } from '../record.ts';
import type { Cell } from '../table/columns.ts';
import type { Row } from '../table/row-reader.ts';
import { readTable } from '../table/table.ts';
import { type JsonItem, type JsonObject, objectOf, textOf } from '../text/json-items.ts';
import { flickrExport } from './flickr-export.ts';
import { forageExport } from './forage-export.ts';
import { fieldsOfFeature } from './geojson.ts';
import { takeout } from './takeout.ts';

/** A program's own JSON, whose fields need no mapping. */
export interface JsonLayout {
  name: string;
  fits(value: JsonObject): boolean;
  recordOf(value: JsonObject, origin: Origin, options: ReadOptions): PhotoRecord;
}

const LAYOUTS = [takeout, flickrExport, forageExport];
const RECORDS_TO_TELL_LAYOUT = 100;
const MAX_KEY_LENGTH = 100;
const MAX_KEY_DEPTH = 3;

export async function* readJson(
  given: AsyncIterable<JsonItem[]>,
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
  if (!layout) {
    const columns = new JsonColumns();
    yield* readTable(
      { names: columns.names, rows: columns.rowsOf(items), canGainColumns: true },
      file,
      options,
    );
    return;
  }
  options.onNote?.(file, layout.name);
  for await (const chunk of items) {
    yield chunk.map(({ line, length, value }) =>
      value
        ? layout.recordOf(value, { file, line, length }, options)
        : { file, line, length, rejection: 'MALFORMED_RECORD' },
    );
  }
}

/** Lays objects out as rows. A nested key is a column such as `location.lat`. */
class JsonColumns {
  readonly names: string[] = [];
  readonly #indexes = new Map<string, number>();

  async *rowsOf(items: AsyncIterable<JsonItem[]>): AsyncGenerator<Row[]> {
    for await (const chunk of items) {
      yield chunk.map(({ line, length, value }) => ({
        line,
        length,
        cells: value && this.#fill([], value, '', 1),
      }));
    }
  }

  #fill(cells: Cell[], given: JsonObject, prefix: string, depth: number): Cell[] {
    const fields = depth === 1 ? fieldsOfFeature(given) : given;
    for (const key in fields) {
      if (key.length > MAX_KEY_LENGTH) continue;
      const value = fields[key];
      const nested = objectOf(value);
      // Flickr wraps some texts as {"_content": "..."}.
      if (nested && !('_content' in nested)) {
        if (depth < MAX_KEY_DEPTH) this.#fill(cells, nested, `${prefix}${key}.`, depth + 1);
        continue;
      }
      const index = this.#indexOf(prefix + key);
      if (index !== undefined)
        cells[index] = Array.isArray(value) ? value.map(itemText).filter(Boolean) : itemText(value);
    }
    return cells;
  }

  #indexOf(name: string): number | undefined {
    if (!this.#indexes.has(name) && this.names.length < MAX_COLUMNS)
      this.#indexes.set(name, this.names.push(name) - 1);
    return this.#indexes.get(name);
  }
}

function itemText(value: unknown): string {
  const named = objectOf(value);
  return textOf(named ? (named._content ?? named.tag ?? named.name ?? named.label) : value);
}

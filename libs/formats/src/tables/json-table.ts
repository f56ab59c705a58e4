import { MAX_COLUMNS } from '../limits.ts';
import { type JsonItem, type JsonObject, objectOf, textOf } from '../text/json-items.ts';
import { fieldsOfFeature } from './geojson.ts';
import type { Cell, Row, Table } from './table.ts';

const MAX_KEY_LENGTH = 100;
const MAX_KEY_DEPTH = 3;

export function jsonTable(items: AsyncIterable<JsonItem[]>): Table {
  const columns = new JsonColumns();
  return { names: columns.names, rows: columns.rowsOf(items), canGainColumns: true };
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

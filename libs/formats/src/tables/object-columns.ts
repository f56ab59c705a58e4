import { MAX_COLUMNS } from '../limits.ts';
import { type JsonObject, objectOf, textOf } from '../text/json-items.ts';
import type { Cell } from './table.ts';

const MAX_NAME_LENGTH = 200;
const MAX_DEPTH = 4;

/** Lays nested values out as rows. A nested key is a column such as `location.lat`. */
export class ObjectColumns {
  readonly names: string[] = [];
  readonly #formats: (((value: unknown) => string) | undefined)[] = [];
  readonly #indexes = new Map<string, number>();

  /** @param formats For the columns whose values are no plain text or numbers. */
  constructor(private readonly formats?: Map<string, (value: unknown) => string>) {}

  set(cells: Cell[], name: string, value: unknown, depth = 1): void {
    const nested = depth < MAX_DEPTH ? objectOf(value) : undefined;
    // Flickr wraps some texts as {"_content": "..."}.
    if (nested && !('_content' in nested)) {
      const fields = 'type' in nested && 'coordinates' in nested ? pointOf(nested) : nested;
      for (const key in fields) this.set(cells, `${name}.${key}`, fields[key], depth + 1);
      return;
    }
    const index = this.#indexes.get(name) ?? this.#add(name);
    if (index === undefined || value === null || value === undefined) return;
    const format = this.#formats[index];
    if (Array.isArray(value)) cells[index] = value.map(itemText).filter(Boolean);
    else cells[index] = format ? format(value) : typeof value === 'number' ? value : itemText(value);
  }

  #add(name: string): number | undefined {
    if (this.names.length >= MAX_COLUMNS || name.length > MAX_NAME_LENGTH) return undefined;
    this.#indexes.set(name, this.names.length);
    this.#formats.push(this.formats?.get(name));
    return this.names.push(name) - 1;
  }
}

/** A GeoJSON geometry. A MultiPoint of one point is that point, and lines and polygons have no numbers here. */
function pointOf({ coordinates }: JsonObject): JsonObject {
  const points: unknown[] = Array.isArray(coordinates) ? coordinates : [];
  const [longitude, latitude] = points.length === 1 && Array.isArray(points[0]) ? points[0] : points;
  return { latitude, longitude };
}

function itemText(value: unknown): string {
  const named = objectOf(value);
  return textOf(named ? (named._content ?? named.tag ?? named.name ?? named.label) : value);
}

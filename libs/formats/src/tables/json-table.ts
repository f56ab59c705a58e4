import { declaredCrs } from '../crs.ts';
import { type JsonItem, type JsonObject, objectOf } from '../text/json-items.ts';
import { ObjectColumns } from './object-columns.ts';
import type { Cell, Row, Table } from './table.ts';

/** @param envelope What is known so far of the object around the records. */
export function jsonTable(items: AsyncIterable<JsonItem[]>, envelope: JsonObject): Table {
  const columns = new ObjectColumns();
  function cellsOf(value: JsonObject): Cell[] {
    const cells: Cell[] = [];
    const fields = fieldsOf(value);
    for (const key in fields) columns.set(cells, key, fields[key]);
    return cells;
  }
  async function* rows(): AsyncGenerator<Row[]> {
    for await (const chunk of items)
      yield chunk.map(({ line, length, value }) => ({ line, length, cells: value && cellsOf(value) }));
  }
  return { names: columns.names, rows: rows(), canGainColumns: true, crs: () => declaredCrs(envelope) };
}

/** A GeoJSON or Esri feature's properties and geometry as one record's fields. Anything else stays as it is. */
function fieldsOf(value: JsonObject): JsonObject {
  if (!('geometry' in value)) return value;
  const given = objectOf(value.geometry);
  const geometry =
    given && !('coordinates' in given) ? given : { type: 'Point', coordinates: given?.coordinates };
  if (!('properties' in value || 'attributes' in value)) return given ? { ...value, geometry } : value;
  const fields: JsonObject = { id: value.id, ...objectOf(value.properties ?? value.attributes), geometry };
  if (fields.id === undefined) delete fields.id;
  const crs = (given && declaredCrs(given)) ?? declaredCrs(value);
  if (crs) fields.crs = crs;
  return fields;
}

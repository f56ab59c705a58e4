// Two bytes on the wire can be an object of hundreds in memory, so a request's length alone does not bound its cost.
import { type DescField, type DescMessage, ScalarType } from '@bufbuild/protobuf';
import { BinaryReader, WireType } from '@bufbuild/protobuf/wire';
import { TimestampSchema } from '@bufbuild/protobuf/wkt';
import { MAX_READING_BYTES, MAX_REQUEST_DEPTH, type MessageType, requestTooLarge } from '@forage/api';
import { schemaOf } from '@forage/api/json';

/** What V8 spends, in bytes. */
const COST = {
  /** It arrives in parts, which are then joined. */
  wireByte: 2,
  object: 24,
  property: 8,
  /** An empty list, and the room that its first item reserves. */
  list: 32,
  listStart: 152,
  /** With the copies that a growing list leaves behind. */
  listItem: 24,
  packedItem: 36,
  number: 16,
  date: 96,
  text: 32,
  /** One wide letter makes a whole text UTF-16. */
  textByte: 2,
  /** A view of the request's own bytes. */
  bytes: 220,
};

const FIXED_WIDTHS: Partial<Record<ScalarType, number>> = {
  [ScalarType.DOUBLE]: 8,
  [ScalarType.FIXED64]: 8,
  [ScalarType.SFIXED64]: 8,
  [ScalarType.FLOAT]: 4,
  [ScalarType.FIXED32]: 4,
  [ScalarType.SFIXED32]: 4,
};

/** A message type, prepared for the scan. */
interface Layout {
  emptyCost: number;
  /** By number. */
  fields: Map<number, Field>;
}

interface Field {
  name: string;
  isList: boolean;
  scalar?: ScalarType;
  /** A function, since a message may hold its own type. */
  layout?: () => Layout;
}

const layouts = new Map<DescMessage, Layout>();

function layoutOf(schema: DescMessage): Layout {
  if (!layouts.has(schema)) {
    const fields = new Map(schema.fields.map((field) => [field.number, fieldOf(field)]));
    const listCount = [...fields.values()].filter(({ isList }) => isList).length;
    const dateCost = schema.typeName === TimestampSchema.typeName ? COST.date : 0;
    const emptyCost = COST.object + COST.property * fields.size + COST.list * listCount + dateCost;
    layouts.set(schema, { emptyCost, fields });
  }
  return layouts.get(schema)!;
}

function fieldOf(field: DescField): Field {
  const { name, fieldKind, scalar, message } = field;
  const value = { name, isList: fieldKind === 'list', scalar, layout: message && (() => layoutOf(message)) };
  if (fieldKind !== 'map') return value;
  // Protobuf sends a map as a list of messages of a key and a value.
  const key = { name, isList: false, scalar: field.mapKey };
  const fields = new Map([key, value].map((each, index) => [index + 1, each]));
  return { name, isList: true, layout: () => ({ emptyCost: COST.list, fields }) };
}

/**
 * The memory that receiving and decoding a request takes, found without building any of it. Throws a ForageError
 * past a limit, and a plain error at anything that a decoder might read otherwise than this scan.
 */
export function checkDecodedSize(type: MessageType<unknown>, bytes: Uint8Array): number {
  const reader = new BinaryReader(bytes);
  let cost = COST.wireByte * bytes.length;

  function scanMessage({ emptyCost, fields }: Layout, end: number, depth: number): void {
    if (depth > MAX_REQUEST_DEPTH) throw new Error(`it nests deeper than ${MAX_REQUEST_DEPTH} levels`);
    cost += emptyCost;
    let previous: Field | undefined;
    while (reader.pos < end) {
      const [number, wireType] = reader.tag();
      const field = fields.get(number);
      if (field?.isList) cost += COST.listItem + (field === previous ? 0 : COST.listStart);
      previous = field;
      if (field && wireType === WireType.LengthDelimited) scanPayload(field, reader.uint32(), depth);
      else {
        reader.skip(wireType, number);
        if (field) cost += COST.number;
      }
      if (cost > MAX_READING_BYTES) throw requestTooLarge(field?.name);
    }
    if (reader.pos > end) throw new Error('a field overruns its message');
  }

  function scanPayload(field: Field, length: number, depth: number): void {
    const end = reader.pos + length;
    if (end > reader.len) throw new Error('it ends too soon');
    if (field.layout) return scanMessage(field.layout(), end, depth + 1);
    if (field.scalar === ScalarType.STRING) cost += COST.text + COST.textByte * length;
    else if (field.scalar === ScalarType.BYTES) cost += COST.bytes;
    else cost += COST.packedItem * packedCount(field, bytes.subarray(reader.pos, end));
    reader.pos = end;
  }

  scanMessage(layoutOf(schemaOf(type)), bytes.length, 1);
  return cost;
}

function packedCount({ scalar }: Field, packed: Uint8Array): number {
  const width = scalar && FIXED_WIDTHS[scalar];
  if (width ? packed.length % width !== 0 : packed.at(-1)! > 0x7f)
    throw new Error('a number overruns its list');
  return width ? packed.length / width : packed.reduce((count, byte) => count + Number(byte <= 0x7f), 0);
}

// Random messages of any type: a sensible one, with some of its fields dropped, added or replaced by extreme values.
import {
  create,
  type DescField,
  type DescMessage,
  fromBinary,
  ScalarType,
  toBinary,
} from '@bufbuild/protobuf';
import { encode, type Fields, type MessageType } from '@forage/api';
import { schemaOf } from '@forage/api/json';
import type { Random } from '@forage/random';
import { mutate } from '../fuzz/mutate.ts';

const TEXTS = [
  '',
  ' ',
  'a',
  '../x',
  '\u0000',
  '__proto__',
  'constructor',
  '<b>&"',
  '😀',
  'é'.repeat(3000),
  '-1',
  'v1-0',
  '2027-02-30',
  '2027-03-28T02:30',
  '25:00',
  'Mo-Fr 09:00-17:00',
  '24/7',
  'off',
  'settings',
];
const REALS = [0, 1, -1, 0.5, 1e-300, 60, 90, 180, -180, 1e6, 1e30, NaN, Infinity, -Infinity];
const COUNTS = [0, 1, 2, 3, 10, 1000, 2 ** 31 - 1];
const SECONDS = [
  0n,
  1n,
  -1n,
  61n,
  86_400n,
  90_000n,
  1_809_000_000n,
  -62_135_596_800n,
  253_402_300_799n,
  2n ** 53n - 1n,
  2n ** 62n,
];

const MAX_DEPTH = 4;
/** A fault in one of these is refused before anything else is looked at. */
const MOSTLY_SPARED = /^(\w*site_id|backup_id|upload_id|page_token)$/;

/** Most get one fault or two, since a message with many never gets past the first check. */
export function randomMessage<Message>(
  type: MessageType<Message>,
  sensible: Fields<Message>,
  random: Random,
) {
  const pick = <Item>(items: readonly Item[]) => items[random.index(items.length)];
  const faults: string[] = [];

  function scalar(kind: ScalarType, old: unknown) {
    if (kind === ScalarType.STRING) return pick(TEXTS);
    if (kind === ScalarType.BOOL) return !old;
    if (kind === ScalarType.BYTES) return mutate(Buffer.from((old as Uint8Array) ?? []), random);
    if (kind === ScalarType.DOUBLE) return pick(REALS);
    if (kind === ScalarType.FLOAT) return Math.fround(pick(REALS));
    if (kind === ScalarType.INT64) return pick(SECONDS);
    return pick([ScalarType.INT32, ScalarType.SFIXED32].includes(kind) ? [...COUNTS, -1] : COUNTS);
  }

  function changed(field: DescField, old: unknown, path: string[]): unknown {
    if (field.message) return damage(field.message, old ?? create(field.message), path);
    const value = field.enum ? pick([0, 1, 2, 3, 99]) : scalar(field.scalar!, old);
    faults.push(`${path.join('.')} = ${value instanceof Buffer ? 'damaged' : String(value).slice(0, 30)}`);
    return value;
  }

  function damage(schema: DescMessage, message, parents: string[]) {
    if (schema.fields.length === 0 || parents.length > MAX_DEPTH) return message;
    const field = pick(schema.fields);
    if (MOSTLY_SPARED.test(field.name) && random.next() < 0.8) return message;
    const [name, path] = [field.localName, [...parents, field.name]];
    if (field.oneof) {
      message[field.oneof.localName] = { case: name, value: changed(field, undefined, path) };
    } else if (random.next() < 0.15) {
      message[name] = create(schema)[name];
      if (message[name] === undefined || !Object.hasOwn(create(schema), name)) delete message[name];
      faults.push(`no ${path.join('.')}`);
    } else if (field.fieldKind === 'map') {
      const key = pick([...Object.keys(message[name]), 'name', 'height', 'opening_hours']);
      message[name][key] = changed(field, undefined, [...path, key]);
    } else if (field.fieldKind === 'list') {
      const items = message[name];
      const index = random.index(items.length + 1);
      if (index < items.length && random.next() < 0.2) {
        items.push(items[index]);
        faults.push(`${path.join('.')} repeats an item`);
      } else items[index] = changed(field, items[index], [...path, `${index}`]);
    } else message[name] = changed(field, message[name], path);
    return message;
  }

  const schema = schemaOf(type);
  const message = fromBinary(schema, encode(type, type.create(sensible)));
  for (let left = pick([0, 1, 1, 1, 2, 2, 5]); left > 0; left--) damage(schema, message, []);
  return { faults, bytes: Buffer.from(toBinary(schema, message)) };
}

// Requests for any method, made from its schema: mostly sensible, so that they get past the first checks.
import {
  create,
  createFileRegistry,
  type DescField,
  type DescMessage,
  fromBinary,
  ScalarType,
  toBinary,
} from '@bufbuild/protobuf';
import { FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import { DESCRIPTOR_SET } from '@forage/api';
import type { Random } from '@forage/random';

const registry = createFileRegistry(fromBinary(FileDescriptorSetSchema, DESCRIPTOR_SET));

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
  59n,
  86_400n,
  90_000n,
  1_809_000_000n,
  -62_135_596_800n,
  253_402_300_799n,
  2n ** 53n - 1n,
  2n ** 62n,
];

/** @param sensible Values that are usually given to fields of these names. */
export function randomRequest(typeName: string, random: Random, sensible: Record<string, unknown>) {
  const pick = <Item>(items: readonly Item[]) => items[random.index(items.length)];
  const wildness = pick([0.05, 0.15, 0.6]);

  function scalar(type: ScalarType) {
    if (type === ScalarType.STRING) return pick(TEXTS);
    if (type === ScalarType.BOOL) return random.next() < 0.5;
    if (type === ScalarType.BYTES)
      return Uint8Array.from({ length: random.index(40) }, () => random.index(256));
    if (type === ScalarType.DOUBLE || type === ScalarType.FLOAT) return pick(REALS);
    if (type === ScalarType.INT64) return pick(SECONDS);
    return type === ScalarType.INT32 ? pick([...COUNTS, -1]) : pick(COUNTS);
  }

  function item(field: DescField, depth: number): unknown {
    if (field.message) return fields(field.message, depth + 1);
    return field.enum ? pick([0, 1, 2, 3, 99]) : scalar(field.scalar!);
  }

  function fields(schema: DescMessage, depth: number): Record<string, unknown> {
    const entries = schema.fields.flatMap((field): [string, unknown][] => {
      const name = field.localName;
      if (name in sensible && random.next() > wildness) return [[name, sensible[name]]];
      const isWanted = field.message && depth === 0 && schema.fields.length < 4;
      if (depth > 3 || field.fieldKind === 'map' || random.next() > (isWanted ? 0.9 : wildness + 0.2 * depth))
        return [];
      const value =
        field.fieldKind === 'list'
          ? Array.from({ length: random.index(5) }, () => item(field, depth))
          : item(field, depth);
      return [field.oneof ? [field.oneof.localName, { case: name, value }] : [name, value]];
    });
    return Object.fromEntries(entries);
  }

  const schema = registry.getMessage(typeName)!;
  const request = fields(schema, 0);
  return { request, bytes: Buffer.from(toBinary(schema, create(schema, request))) };
}

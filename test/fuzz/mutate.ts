import type { Random } from '@forage/random';

const MAX_REPEATED_BYTES = 100_000;
const TEXTS = [
  '[',
  '{"a":',
  '"',
  '\\',
  '\n',
  ',',
  '\t',
  '<a>',
  '&#',
  '%',
  '-',
  '1e999',
  '99999999999',
  'null',
  '[]',
  '{}',
  '__proto__',
  '\0',
];
/** As a length or a count, in either byte order and as a varint. */
const NUMBERS = ['00000000', 'ffffffff', '7fffffff', 'ffffff7f', 'ffffffff07', '7f', '80'];

/** One random fault. Half of them keep the length, so that the lengths in a binary file still hold. */
export function mutate(bytes: Buffer, random: Random): Buffer {
  const pick = <Item>(items: Item[]) => items[random.index(items.length)];
  const at = random.index(bytes.length + 1);
  const part = bytes.subarray(at, at + 1 + random.index(24));
  const splice = (added: Buffer, cutLength: number) =>
    Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cutLength)]);
  const overwrite = (added: Buffer) => splice(added, added.length);
  const repeated = (piece: Buffer) =>
    Buffer.alloc(
      piece.length && piece.length * random.index(MAX_REPEATED_BYTES / piece.length),
      piece.length ? piece : 0,
    );
  const replaceValue = (text: string) => {
    const rest = bytes.toString('latin1', at).replace(/"[^"]*"|-?[\d.]+|\[[^[\]]*\]/, text);
    return splice(Buffer.from(rest, 'latin1'), bytes.length);
  };
  return pick([
    () => overwrite(Buffer.of(random.index(256))),
    () => overwrite(Buffer.of(bytes[at] ^ (1 << random.index(8)))),
    () => overwrite(Buffer.of(random.index(32))),
    () => overwrite(Buffer.from(pick(NUMBERS), 'hex')),
    () => overwrite(Buffer.from(pick(TEXTS))),
    () => replaceValue(pick(TEXTS)),
    () => splice(Buffer.of(), pick([part.length, bytes.length])),
    () => splice(Buffer.from(pick(TEXTS)), 0),
    () => splice(repeated(Buffer.from(pick(TEXTS))), 0),
    () => splice(repeated(part), 0),
  ])();
}

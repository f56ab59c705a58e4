// Every command here runs with a heap of 128 MB.
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { forageAt, scratchFolder } from './support/forage.ts';

const HEADER = 'id,user,lat,lon,title,tags\n';

async function importCapped(input: string | Uint8Array, ...options: string[]) {
  const forage = forageAt('--data', scratchFolder());
  const { stdout } = await forage.run(['import', '-', '--site', 'site', '--json', ...options], {
    input,
    env: { NODE_OPTIONS: '--max-old-space-size=128' },
  });
  return { answer: JSON.parse(stdout), forage };
}

/** A small gzip file that holds a start and then a text many times over. */
const inflating = (start: string, text: string, times: number) =>
  Buffer.concat([gzipSync(start), ...Array(times).fill(gzipSync(text))]);
const megabyteOf = (text: string) => text.repeat(2 ** 20 / text.length);
/** 45 MB of the letter a. */
const BZIP2_BLOCK = Buffer.from(
  'QlpoOTFBWSZTWXB2BjoBWKsBIKAAEAAACCAAMMwFKaZSSFJsVJIUni7kinChIODsDHQ=',
  'base64',
);

test.each([
  ['a line of 4 GB', inflating(HEADER, megabyteOf('a'), 4000), 'RECORD_TOO_LONG'],
  ['a line of 45 GB in bzip2', Buffer.concat(Array(1000).fill(BZIP2_BLOCK)), 'RECORD_TOO_LONG'],
  ['a JSON text of 4 GB', inflating('[{"title": "', megabyteOf('a'), 4000), 'RECORD_TOO_LONG'],
  ['a JSON list of 4 GB in one record', inflating('{"tags": [', megabyteOf('1,'), 4000), 'RECORD_TOO_LONG'],
  ['endless nesting', inflating('{"a":', megabyteOf('['), 4000), 'NESTING_TOO_DEEP'],
  ['half a million columns', `${'a,'.repeat(499_000)}\n`, 'TOO_MANY_COLUMNS'],
])('%s is refused', async (_, input, reason) => {
  expect((await importCapped(input)).answer.error).toMatchObject({ status: 'INVALID_ARGUMENT', reason });
});

test('oversized fields are left out, and their photos kept', async () => {
  const tags = Array.from({ length: 5000 }, (_, tag) => `t${tag}`).join(' ');
  const rows = Array.from({ length: 40 }, (_, id) => `${id},ann,43.5,10.5,${'é'.repeat(900_000)},${tags}\n`);
  const { answer, forage } = await importCapped(`${HEADER}${rows.join('')}${'9'.repeat(257)},ann,43.5,10.5`);
  expect(answer).toEqual({
    storedCount: 40,
    rejections: { INVALID_ID: 1 },
    droppedFields: { TEXT_TOO_LONG: 40, INVALID_TAGS: 40 },
  });
  expect(JSON.parse((await forage.ok('photos', '--site', 'site')).split('\n')[0]).tags).toHaveLength(500);
});

test('memory does not grow with a file whose wanted rows are far apart', async () => {
  const title = 'x'.repeat(1000);
  const stretch = `one-photo-with-a-long-id,ann,43.5,10.5,${title},\n${`2,bob,48.8,2.3,${title},\n`.repeat(200)}`;
  const { answer } = await importCapped(inflating(HEADER, stretch, 2000), '--bbox=10,43,11,44');
  expect(answer).toEqual({ storedCount: 1, duplicateCount: 1999, outsideCount: 400_000 });
});

test('nor with one that starts with millions of empty lines', async () => {
  const { answer } = await importCapped(
    Buffer.concat([inflating(HEADER, megabyteOf('\n'), 20), gzipSync('1,ann,43.5,10.5')]),
  );
  expect(answer).toEqual({ storedCount: 1 });
});

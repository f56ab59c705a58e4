import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { simulateSite, writeCsv } from '@forage/simulator';
import { expect, test } from 'vitest';
import { openTestCatalog } from '../libs/catalog/test/support.ts';
import { ENTRY_POINT, forageAt, scratchFolder } from './support/forage.ts';

const PHOTO_COUNT = 20_000;
const site = simulateSite({ seed: 9, photoCount: PHOTO_COUNT, spotCount: 12 });
const file = join(scratchFolder(), 'photos.csv');
await writeCsv(file, site.photos());

const IMPORT = ['import', file, '--site', 'park'];
const BUILD = ['build', '--site', 'park'];
const PLAN = [
  'plan',
  '--site',
  'park',
  `--from=${site.center.latitude},${site.center.longitude}`,
  '--for',
  '1h',
];

/** Runs the command on a disk that takes no byte past the first megabytes of any file. */
function onFullDisk(args: string[], megabytes = 1) {
  const command = [
    '-c',
    `ulimit -f ${1024 * megabytes} && exec "$@"`,
    'bash',
    process.execPath,
    ENTRY_POINT,
    ...args,
  ];
  return promisify(execFile)('bash', command).catch((failure) => failure);
}

test('a full disk ends an import or a build with its cause, and both finish once there is room', async () => {
  const forage = forageAt('--data', scratchFolder());
  const failed = {
    code: 1,
    stderr: expect.stringMatching(/forage: The data folder .* cannot be used .*STORE_UNAVAILABLE\]\n$/),
  };
  expect(await onFullDisk([...IMPORT, ...forage.target], 4)).toMatchObject(failed);
  const { storedCount, duplicateCount } = await forage.json(...IMPORT);
  expect(storedCount + duplicateCount).toBe(PHOTO_COUNT);

  expect(await onFullDisk([...BUILD, ...forage.target])).toMatchObject(failed);
  expect(await forage.json(...BUILD)).toMatchObject({ version: 1, state: 'BUILD_STATE_PUBLISHED' });
});

test('a damaged model is named, never served, and mended by building again', async () => {
  const data = scratchFolder();
  const forage = forageAt('--data', data);
  await forage.ok(...IMPORT);
  await forage.ok(...BUILD);
  const { table, put } = await openTestCatalog({ data });
  const chunk = (await table('artifact_chunks').list()).find(({ name }) => name.startsWith('spots/'));
  await put('artifact_chunks', { ...chunk, bytes: chunk.bytes.with(20, chunk.bytes[20] ^ 1) });

  expect((await forage.run(PLAN)).stderr).toMatch(
    /is damaged. Run "node .*forage.js --data \S+ build --site park". \[DATA_LOSS ARTIFACT_CORRUPT\]/,
  );
  await forage.ok(...BUILD);
  expect(await forage.json(...PLAN)).toMatchObject({ modelVersion: 2 });
});

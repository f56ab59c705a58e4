// Release 0.1.0 and this one on the same data folder.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PhotoServiceDefinition } from '@forage/api';
import { writeCsv } from '@forage/simulator';
import { expect, test } from 'vitest';
import { forageAt, runForage, scratchFolder, serveForage, startForage } from '../support/forage.ts';
import { releasedEntryPoint } from '../support/release.ts';
import { smallSite } from '../support/simulated.ts';

const TIMEOUT = { timeout: 600_000 };

async function oldFolder(context, sites: Record<string, Iterable<object>>) {
  const [entryPoint, data] = [releasedEntryPoint(context), scratchFolder()];
  const old = (...args: string[]) => runForage([...args, '--data', data], { entryPoint });
  const files: Record<string, string> = {};
  for (const [siteId, photos] of Object.entries(sites)) {
    await writeCsv((files[siteId] = join(scratchFolder(), 'photos.csv')), photos);
    expect((await old('import', files[siteId], '--site', siteId)).exitCode).toBe(0);
  }
  return { entryPoint, data, old, files, forage: forageAt('--data', data) };
}

test('a killed migration goes on, and the old release then changes nothing', TIMEOUT, async (context) => {
  const { entryPoint, data, old, files, forage } = await oldFolder(context, {
    park: smallSite({ photoCount: 40_000 }).photos(),
  });
  const exported = async (run) =>
    (await run(['photos', '--site', 'park'])).stdout.replaceAll(',"source":"default"', '');
  const before = await exported((args) => old(...args));
  const running = await serveForage({ data, entryPoint });

  const killed = startForage(['sites', '--data', data], { env: { FORAGE_LEASE_SECONDS: '2' } });
  await once(killed.stderr, 'data');
  setTimeout(() => killed.kill('SIGKILL'), 200);
  await once(killed, 'close');
  const [first, second] = await Promise.all([exported(forage.run), exported(forage.run)]);
  expect([first === before, second === before, before.length > 1e6]).toEqual([true, true, true]);

  const photos = [...smallSite().photos()].slice(0, 1);
  await expect(running.connection.to(PhotoServiceDefinition).importPhotos({ photos })).rejects.toThrow(
    'newer Forage',
  );
  await running.stop();
  const bytes = readFileSync(join(data, 'forage.sqlite'));
  expect((await old('import', files.park, '--site', 'other')).exitCode).toBe(1);
  expect((await old('delete-site', '--site', 'park', '--yes')).stderr).toContain('needs a newer Forage');
  expect(readFileSync(join(data, 'forage.sqlite')).equals(bytes)).toBe(true);
});

test('old ids still mean the same at every site, until an erasure is narrowed', TIMEOUT, async (context) => {
  const [rome, oslo] = [
    smallSite({ center: { latitude: 41.9, longitude: 12.5 } }),
    smallSite({ center: { latitude: 59.9, longitude: 10.7 } }),
  ];
  const { old, files, forage } = await oldFolder(context, { rome: rome.photos(), oslo: oslo.photos() });
  const [everywhere, inRome] = [...new Set([...rome.photos()].map(({ userId }) => userId))];
  await old('erase', '--user', everywhere, '--yes');

  const refused = async (...args: string[]) =>
    (await forage.json('import', ...args)).rejections?.PHOTOGRAPHER_ERASED ?? 0;
  const count = await refused(files.oslo, '--site', 'oslo');
  expect(count).toBeGreaterThan(0);
  expect(await refused(files.oslo, '--site', 'other', '--source', 'app')).toBe(count);
  expect(
    (await forage.json('import', files.rome, '--site', 'rome', '--source', 'flickr')).storedCount,
  ).toBeUndefined();

  expect(await forage.ok('erase', '--user', inRome, '--site', 'rome', '--yes')).toMatch(
    /from 1 site: rome.*\n.*kept at oslo/,
  );
  expect([
    await refused(files.oslo, '--site', 'oslo'),
    (await refused(files.rome, '--site', 'rome')) > count,
  ]).toEqual([count, true]);
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { encode, Erasure } from '@forage/api';
import { PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { expect, onTestFinished, test } from 'vitest';
import { conversions } from '../src/format-1/convert.ts';
import { ALL_TABLES, openCatalog } from '../src/open.ts';
import { openTestCatalog } from './support.ts';

const RELEASED = gunzipSync(
  readFileSync(new URL('../../../test/release/data/0.1.0.sqlite.gz', import.meta.url)),
);
const OPTIONS = { leaseSeconds: 0, onProgress() {} };

/** Every document after a migration whose first run ends at this use of the database. */
async function migrated(lastUse: number) {
  const data = mkdtempSync(join(tmpdir(), 'forage-format-1-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  writeFileSync(join(data, 'forage.sqlite'), RELEASED);
  const store = await openStore(readConfig(PLATFORM_SETTINGS, { data }, {}));
  const withDatabase = store.withDatabase.bind(store);
  let useCount = 0;
  store.withDatabase = (work) => {
    if (++useCount > lastUse) throw new Error('killed');
    return withDatabase(work);
  };
  const wasCutOff = await openCatalog(store, OPTIONS).then(
    () => false,
    () => true,
  );
  store.withDatabase = withDatabase;
  await openCatalog(store, OPTIONS);
  const documents = {};
  for (const table of ALL_TABLES.filter(({ name }) => name !== 'leases'))
    documents[table.name] = await store.find(table, { where: {} });
  await store.close();
  return { documents, wasCutOff };
}

test('a migration that is cut off at any point ends with the same documents', async () => {
  const { documents } = await migrated(Infinity);
  expect(documents).toMatchObject({
    photos: { length: 590 },
    thumbnails: { length: 2 },
    tombstones: { length: 1 },
  });
  const whole = JSON.stringify(documents);
  let cutCount = 0;
  // A step that shares no factor with a batch's uses meets each of them in turn.
  for (let cut; (cut = await migrated(3 * cutCount)).wasCutOff; cutCount++)
    expect(JSON.stringify(cut.documents) === whole).toBe(true);
  expect(cutCount).toBeGreaterThan(30);
});

test("a site's deletion that was cut off starts over, and a photographer's erasure goes on", async () => {
  const { store, table } = await openTestCatalog();
  const sites = [{ siteId: 'pisa', cleanVersion: 1 }];
  const rows = [{ erasureId: 'photographer-a', photographerHash: 'a' }, { erasureId: 'site-pisa' }].map(
    (fields) => ({ key: fields.erasureId, value: encode(Erasure, Erasure.create({ ...fields, sites })) }),
  );
  await conversions(store)
    .find(({ from }) => from === 'erasures')
    .copy(rows);
  expect((await table('erasures').list()).map((erasure) => erasure.sites[0].cleanVersion)).toEqual([1, 0]);
});

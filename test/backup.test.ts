import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BackupServiceDefinition,
  encode,
  ErasureServiceDefinition,
  FeedServiceDefinition,
  GuideServiceDefinition,
  listAll,
  MapServiceDefinition,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  SiteMap,
  toDuration,
  VisionServiceDefinition,
} from '@forage/api';
import { ALL_TABLES } from '@forage/catalog/open';
import { PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { simulateMap } from '@forage/simulator';
import sharp from 'sharp';
import { afterAll, expect, test, vi } from 'vitest';
import { withBackupFile } from '../cli/src/commands/backup/backup-file.ts';
import { forageAt, scratchFolder, serveForage } from './support/forage.ts';
import { buildSite, PATIENCE, plantSite, smallSite } from './support/simulated.ts';

const [origin, target] = await Promise.all([serveForage(), serveForage()]);
afterAll(() => Promise.all([origin.stop(), target.stop()]));
type Server = typeof origin;

const siteId = 'park';
const site = smallSite({ machineTags: true });
const photos = Array.from(site.photos(), (photo) => ({ ...photo, source: 'app' }));
const [erasedBefore, erasedAtTarget, former] = new Set(photos.map(({ userId }) => userId));
const photosBy = (userId: string) => photos.filter((photo) => photo.userId === userId);
const newFile = () => join(scratchFolder(), 'park.forage-backup');
const photosAt = ({ connection }: Server, id = siteId) =>
  listAll(
    (page) => connection.to(PhotoServiceDefinition).listPhotos({ siteId: id, ...page }),
    (page) => page.photos,
  );
const walkAt = ({ connection }: Server) =>
  connection.to(PlannerServiceDefinition).planWalk({
    siteId,
    start: site.center,
    localStartTime: '2027-05-01T10:00',
    duration: toDuration(5400),
    interests: ['tower'],
  });

/** By table, as they are stored. */
async function documentsIn({ data }: Server) {
  const store = await openStore(readConfig(PLATFORM_SETTINGS, { data }, {}));
  const all: Record<string, Record<string, unknown>[]> = {};
  for (const table of ALL_TABLES)
    all[table.name] = (await store.find(table, { where: {} })).map(({ _revision, ...document }) => document);
  await store.close();
  return all;
}

const setMap = async () => {
  const maps = origin.connection.to(MapServiceDefinition);
  await maps.uploadPart({ siteId, uploadId: 'map', data: encode(SiteMap, simulateMap(site)) });
  await maps.setMap({ siteId, upload: { uploadId: 'map', partCount: 1 } });
};

await origin.connection
  .to(PhotoServiceDefinition)
  .importPhotos({ siteId, newSite: { area: { anchor: site.center } }, photos });
await origin.cli.ok('erase', '--user', erasedBefore, '--yes');
await setMap();
await buildSite(origin.connection, siteId);
await origin.connection.to(GuideServiceDefinition).setOpeningHours({ siteId, openingHours: '10:30-18:00' });
const [{ sightId }] = (await origin.cli.json('sights', '--site', siteId)).sights;
await origin.cli.ok('edit-sight', sightId, '--site', siteId, '--name', 'Old tower', '--visit', '20m');
for (const { photoId } of photosBy(former))
  await origin.connection.to(FeedServiceDefinition).deletePhoto({ photoId });
const imaged = photosBy(erasedAtTarget)[0].photoId;
const content = await sharp({ create: { width: 300, height: 200, channels: 3, background: 'teal' } })
  .jpeg()
  .toBuffer();
await origin.connection
  .to(VisionServiceDefinition)
  .uploadImages({ siteId, images: [{ photoId: imaged, content }] });
await vi.waitUntil(async () => (await documentsIn(origin)).image_concepts.length > 0, {
  ...PATIENCE,
  interval: 500,
});
const file = newFile();
const written = await origin.cli.json('backup', file, '--site', siteId);

test('a restored site has every document of the original, and gives the same walk', async () => {
  expect(written).toMatchObject({
    photoCount: (await photosAt(origin)).length,
    imageCount: 1,
    modelVersion: 1,
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await target.cli.ok('restore', file);
  const walk = await walkAt(origin);
  expect(walk.stops.length).toBeGreaterThan(2);
  expect(await walkAt(target)).toEqual(walk);

  const [original, restored] = await Promise.all([origin, target].map(documentsIn));
  const OWN = { sites: 0, tombstones: 0, leases: 0, sweeps: 0 };
  expect({ ...restored, ...OWN }).toEqual({ ...original, ...OWN });
  expect(restored.sites).toEqual([
    { ...original.sites[0], createTime: expect.any(Date), oldestRetainedVersion: 1 },
  ]);
});

test("an erasure in the backup binds the restored site, and leaves the target's other sites alone", async () => {
  const { importPhotos } = target.connection.to(PhotoServiceDefinition);
  const summary = await importPhotos({ siteId, photos: photosBy(erasedBefore) });
  expect(summary.rejections).toEqual({ PHOTOGRAPHER_ERASED: photosBy(erasedBefore).length });
  await plantSite(target.connection, 'other', site, photosBy(erasedBefore));
  expect(await photosAt(target, 'other')).toHaveLength(photosBy(erasedBefore).length);
});

test('a site that exists is kept without --replace, and a damaged file is refused before it changes anything', async () => {
  expect((await target.cli.run(['restore', file])).stderr).toContain('add --replace');
  const whole = readFileSync(file);
  const flipped = (at: number) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
  const places = [
    16,
    19,
    24,
    ...[0.1, 0.5, 0.9, 0.999].map((share) => Math.floor(share * whole.length)),
    whole.length - 1,
  ];
  const damaged = newFile();
  for (const bytes of [
    ...places.map(flipped),
    ...places.map((at) => whole.subarray(0, at)),
    Buffer.concat([whole, whole]),
  ]) {
    writeFileSync(damaged, bytes);
    await expect(withBackupFile(damaged, async () => 'opened')).rejects.toMatchObject({
      reason: 'BACKUP_DAMAGED',
    });
  }
  expect((await target.cli.run(['restore', damaged, '--replace'])).stderr).toContain('BACKUP_DAMAGED');
  expect(await walkAt(target)).toEqual(await walkAt(origin));
  const data = join(scratchFolder(), 'new');
  expect((await forageAt('--data', data).run(['restore', import.meta.filename])).stderr).toContain(
    'NOT_A_BACKUP',
  );
  expect(existsSync(data)).toBe(false);
});

test.each([
  ['has photos in the backup', erasedAtTarget, 0],
  ['is only in its model', former, 1],
])('a photographer who is erased at the target and %s does not come back', async (_, userId, imageCount) => {
  const place = await serveForage();
  await place.connection.to(ErasureServiceDefinition).erasePhotographer({ userId, source: 'app' });
  expect(await place.cli.ok('restore', file)).toContain('built version 2');
  expect((await walkAt(place)).modelVersion).toBe(2);
  expect(await photosAt(place)).toEqual((await photosAt(origin)).filter((photo) => photo.userId !== userId));
  const { artifact_chunks: chunks, thumbnails, guides } = await documentsIn(place);
  expect(new Set(chunks.map(({ version }) => version))).toEqual(new Set([2]));
  expect(thumbnails).toHaveLength(imageCount);
  expect(guides).toMatchObject([{ openingHours: '10:30-18:00' }]);
  await place.stop();
});

test('a restore that was cut off goes on, also on a data folder, and --replace brings an older state back', async () => {
  const place = await serveForage();
  await withBackupFile(file, async ({ manifest, batches }) => {
    const backups = place.connection.to(BackupServiceDefinition);
    await backups.startRestore({ siteId, manifest });
    const request = { siteId, backupId: manifest.backupId, batch: await batches[0].read() };
    await backups.restoreBatch(request);
    await expect(backups.finishRestore({ siteId, manifest })).rejects.toMatchObject({
      reason: 'RESTORE_INCOMPLETE',
    });
    const foreign = request.batch.documents.toString().replaceAll('"park"', '"other"');
    await expect(
      backups.restoreBatch({ ...request, batch: { ...request.batch, documents: Buffer.from(foreign) } }),
    ).rejects.toMatchObject({ reason: 'INVALID_BACKUP' });
  });
  await place.stop('SIGKILL');
  expect(await forageAt('--data', place.data).ok('restore', file)).toContain('model version 1');

  await target.connection.to(GuideServiceDefinition).setOpeningHours({ siteId, openingHours: 'off' });
  await buildSite(target.connection, siteId);
  await target.cli.ok('restore', file, '--replace');
  expect(await walkAt(target)).toEqual(await walkAt(origin));
  expect((await buildSite(target.connection, siteId)).version).toBe(3);
});

test('a folder gets a file for each site, and keeps the newest', async () => {
  const folder = scratchFolder();
  const older = ['park.20200101T000000Z', 'park.20210101T000000Z', 'parking.20200101T000000Z'];
  for (const name of older) writeFileSync(join(folder, `${name}.forage-backup`), '');
  await target.cli.ok('backup', folder, '--keep', '2');
  const names = readdirSync(folder).sort();
  expect(names.map((name) => name.replace(/\.forage-backup$/, ''))).toEqual([
    expect.stringMatching(/^other\./),
    older[1],
    expect.stringMatching(/^park\./),
    older[2],
  ]);
  expect(await target.cli.ok('restore', join(folder, names[0]), '--check')).toMatch(/of other.*no model/);
});

/** Exports the site, with something happening after each page. Returns the ids of its photos. */
async function exportDuring(happen: (page: number) => Promise<unknown> | false) {
  const { exportSite } = origin.connection.to(BackupServiceDefinition);
  const ids: string[] = [];
  for (let [pageToken, count] = ['', 0]; ; count++) {
    const { batch, manifest, nextPageToken } = await exportSite({ siteId, pageToken });
    if (manifest) return { ids, version: manifest.modelVersion };
    if (batch?.table === 'photos')
      ids.push(...JSON.parse(batch.documents.toString()).map(({ photoId }) => photoId));
    pageToken = nextPageToken;
    await happen(count);
  }
}

test('imports and a build during an export cost it no photo, double none, and leave it its model', async () => {
  const before = (await photosAt(origin)).map(({ photoId }) => photoId);
  const { importPhotos } = origin.connection.to(PhotoServiceDefinition);
  const { ids, version } = await exportDuring(async (page) => {
    const more = ['0', 'z'].map((edge) => ({
      photoId: `${edge}-${page}`,
      userId: 'ada',
      location: site.center,
    }));
    await importPhotos({ siteId, photos: more });
    if (page === 0) await buildSite(origin.connection, siteId);
  });
  expect(ids.filter((id) => !/^[0z]-/.test(id))).toEqual(before);
  expect([new Set(ids).size, version]).toEqual([ids.length, 1]);
});

test.each([
  ['a new map', setMap],
  ['an erasure', () => origin.cli.ok('erase', '--user', erasedAtTarget, '--yes')],
])('%s makes an export begin again', (_, change) =>
  expect(exportDuring((page) => page === 1 && change())).rejects.toMatchObject({
    reason: 'EXPORT_OVERTAKEN',
  }),
);

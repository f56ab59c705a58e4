import assert from 'node:assert/strict';
import { join } from 'node:path';
import { GuideServiceDefinition, type Photo } from '@forage/api';
import { temporaryFolder } from '@forage/local-cluster';
import type { PatientClient } from './client.ts';
import type { SoakSite } from './site.ts';

/** Backs up a site that is being changed, and restores it into a data folder. */
export function restoreElsewhere(client: PatientClient, site: SoakSite): Promise<void> {
  return inFolder(async (folder) => {
    const [file, ofSite, data] = [
      join(folder, 'backup'),
      ['--site', site.siteId],
      ['--data', join(folder, 'data')],
    ];
    const [before, erased] = [new Set(site.imported), new Set(site.erasedUserIds)];
    await client.run('backup', file, ...ofSite);
    const throughout = site.imported.filter(
      (photo) => before.has(photo) && !site.erasingUserIds.has(photo.userId),
    );

    await client.run('restore', file, ...data);
    const lines = (await client.run('photos', ...ofSite, ...data)).trim().split('\n');
    const restored = lines.map((line) => JSON.parse(line) as Photo);
    const ids = new Set(restored.map(({ photoId }) => photoId));
    assert.deepEqual(
      throughout.filter(({ photoId }) => !ids.has(photoId)),
      [],
    );
    assert.deepEqual(
      restored.filter(({ userId }) => erased.has(userId)),
      [],
    );
    assert.match(await client.run('sights', ...ofSite, ...data), /\bs-\w+/);
  });
}

/** Backs up a site that nothing else changes, changes it, and puts the backup in its place. */
export function restoreInPlace(client: PatientClient, site: SoakSite): Promise<void> {
  const { siteId } = site;
  const state = async (): Promise<object> => ({
    photos: await client.photosOf(siteId),
    guide: await client.call((forage) => forage.to(GuideServiceDefinition).getGuide({ siteId })),
    walk: await site.planWalk(),
  });
  return inFolder(async (folder) => {
    const file = join(folder, 'backup');
    await site.importPhotos();
    const before = await state();
    await client.run('backup', file, '--site', siteId);
    await site.deletePhoto();
    await site.replaceMap();
    assert.notDeepEqual(await state(), before);
    await client.run('restore', file, '--replace');
    assert.deepEqual(await state(), before);
  });
}

async function inFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = temporaryFolder('soak');
  await work(folder.path).finally(() => folder.remove());
}

import { Photo, Site } from '@forage/api';
import { photographerHash, photoKey, presenceKey } from '@forage/platform';
import { snapshotOf } from '@forage/snapshot';
import { expect, test, vi } from 'vitest';
import { newCatalog } from '../../../libs/platform/test/support.ts';
import { PhotoIndex } from '../src/taste/photo-index.ts';

const siteId = 'pisa';

/** A site whose version 1 holds two photos by Ada and one by Bo. A photo's id starts with its photographer. */
async function builtSite(parameters: Record<string, number> = { revision: 3, leftOutCount: 0 }) {
  const catalog = newCatalog();
  await catalog.sites.insert(siteId, Site.create({ siteId, timeZone: 'UTC', servingVersion: 1 }));
  const add = async (photoId: string) => {
    const photo = Photo.create({ photoId, userId: photoId.split('-')[0], location: {} });
    await catalog.presences.insert(presenceKey(siteId, photographerHash(photo.userId)), { siteId });
    await catalog.photos.insert(photoKey(siteId, photoId), photo);
    await catalog.sites.update(siteId, (site) => ({ ...site!, revision: site!.revision + 1 }));
    return photo;
  };
  const photos = [await add('ada-1'), await add('ada-2'), await add('bo-1')];
  const artifact = snapshotOf({ siteId, timeZone: 'UTC' }, photos);
  await catalog.artifacts.save({ siteId, version: 1 }, 'snapshot', { artifact, summary: '', parameters });

  const index = new PhotoIndex(catalog, 1);
  const idsOf = async (userId: string, deadlineMs = Infinity) => [
    ...(await index.photosOf(userId, await catalog.requireSite(siteId), new Set(), deadlineMs)).keys(),
  ];
  return { catalog, add, idsOf, scans: vi.spyOn(catalog.photos, 'batches') };
}

/** Holds back every reading of the site's photos until the returned function is called. */
function holdBack({ catalog, scans }: Awaited<ReturnType<typeof builtSite>>) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  scans.mockImplementation(async function* (prefix) {
    const photos = await catalog.photos.page({ prefix, limit: 100 });
    await released;
    yield [...photos.values()];
  });
  return release;
}

test('a site that has not changed since its build is never read photo by photo', async () => {
  const { idsOf, scans } = await builtSite();
  expect([await idsOf('ada'), await idsOf('bo'), await idsOf('cy')]).toEqual([
    ['ada-1', 'ada-2'],
    ['bo-1'],
    [],
  ]);
  expect(scans).not.toHaveBeenCalled();
});

test('photos imported since the build count, at one reading a change', async () => {
  const { add, idsOf, scans } = await builtSite();
  await idsOf('ada');
  await add('bo-2');
  await add('cy-1');
  expect(await Promise.all([idsOf('bo'), idsOf('cy')])).toEqual([['bo-1', 'bo-2'], ['cy-1']]);
  expect(await idsOf('ada')).toEqual(['ada-1', 'ada-2']);
  expect(scans).toHaveBeenCalledTimes(1);
});

test.each([{ revision: 4, leftOutCount: 1 }, { revision: 4 }])(
  'a snapshot that may have left photos out is not taken for the whole site: %o',
  async (parameters) => {
    const { add, idsOf } = await builtSite(parameters);
    await add('bo-2');
    expect(await idsOf('bo')).toEqual(['bo-1', 'bo-2']);
  },
);

test('a damaged snapshot costs no taste', async () => {
  const { catalog, idsOf } = await builtSite();
  await catalog.store.deleteAll('artifact_chunks', `${siteId}/`);
  expect(await idsOf('ada')).toEqual(['ada-1', 'ada-2']);
});

test('a call that cannot wait for a slow reading gets the photos of the build, and a later one all', async () => {
  const site = await builtSite();
  const release = holdBack(site);
  await site.add('bo-2');
  expect(await site.idsOf('bo', Date.now())).toEqual(['bo-1']);
  // The reading that is under way has missed this one.
  await site.add('bo-3');
  const patient = site.idsOf('bo');
  release();
  expect(await patient).toEqual(['bo-1', 'bo-2', 'bo-3']);
});

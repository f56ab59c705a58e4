import { encode, SpotCharacter } from '@forage/api';
import { expect, test, vi } from 'vitest';
import { openTestCatalog } from '../../../libs/catalog/test/support.ts';
import { SpotPhotos } from '../src/photos/spot-photos.ts';

test('a silent store delays one answer, the photos last found stand in, and deletions show once it is back', async () => {
  const { catalog, put, table } = await openTestCatalog();
  const photos = ['a', 'b', 'c', 'd'].map((id) => ({
    siteId: 'park',
    source: 'own',
    photoId: id,
    userId: id,
  }));
  for (const photo of photos) await put('photos', photo);
  const site = await put('sites', { siteId: 'park' });
  const spot = { spotId: 's', encodedPhotos: encode(SpotCharacter, SpotCharacter.create({ photos })) };
  const spotPhotos = new SpotPhotos(catalog);
  const shown = async () =>
    (await spotPhotos.of(site, { version: 1 }, [spot]))[0].map(({ photoId }) => photoId).join('');
  expect(await shown()).toBe('abc');

  let fail;
  const read = vi
    .spyOn(catalog.sites, 'get')
    .mockReturnValueOnce(new Promise((_, reject) => (fail = reject)));
  expect([await shown(), await shown(), read.mock.calls.length]).toEqual(['abc', 'abc', 1]);

  await table('photos').delete([photos[0]]);
  await put('sites', { siteId: 'park', revision: 1 });
  fail(new Error('timed out'));
  await expect.poll(shown).toBe('bcd');
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GuideServiceDefinition, PhotoServiceDefinition } from '@forage/api';
import { simulateSite } from '@forage/simulator';
import { beforeAll, expect, test } from 'vitest';
import { forageAt, scratchFolder, serveForage } from './support/forage.ts';

const SITE = ['--site', 'park'];

let server, photoIds;
const featured = async (cli = server.cli) => {
  const answers = await Promise.all(
    ['highlights', 'spots', 'topics'].map((name) => cli.ok(name, ...SITE, '--json')),
  );
  return answers.map((answer) => Array.from(answer.matchAll(/"photoId": ?"(.*?)"/g), ([, id]) => id));
};
const shownOfExcluded = async (cli?) => (await featured(cli)).flat().filter((id) => photoIds.includes(id));

beforeAll(async () => {
  server = await serveForage();
  const site = simulateSite({ seed: 1, photoCount: 800, spotCount: 6 });
  await server.connection
    .to(PhotoServiceDefinition)
    .importPhotos({ siteId: 'park', newSite: { area: { bounds: site.bounds } }, photos: [...site.photos()] });
  await server.cli.ok('build', ...SITE);
  photoIds = [...new Set<string>((await featured()).map(([first]) => first))].sort();
  return () => server.stop();
});

test('an excluded photo leaves highlights, spots and topics at once, and stays out after a build and a restore', async () => {
  expect(await server.cli.ok('guide', ...SITE, '--exclude-photo', ...photoIds)).toContain(
    `Excluded photos: ${photoIds.join(', ')}`,
  );
  expect(await shownOfExcluded()).toEqual([]);
  expect((await server.cli.json('highlights', ...SITE, '--count', '1')).photos).toHaveLength(1);
  await server.cli.ok('build', ...SITE);
  const file = join(scratchFolder(), 'park.backup');
  await server.cli.ok('backup', ...SITE, file);
  const restored = forageAt('--data', scratchFolder());
  await restored.ok('restore', file);
  expect(await shownOfExcluded(restored)).toEqual([]);
});

test('apply carries exclusions to a site without photos, keeps them unless told, and undoes them', async () => {
  const file = join(scratchFolder(), 'sites.yaml');
  const apply = (cli, text) => (writeFileSync(file, text), cli.ok('apply', '--file', file));
  const elsewhere = forageAt('--data', scratchFolder());
  await apply(elsewhere, await server.cli.ok('sites', '--yaml'));
  expect((await elsewhere.json('guide', ...SITE)).excludedPhotoIds).toEqual(photoIds);
  expect(await apply(server.cli, 'sites: { park: { spots: [] } }')).toContain('Nothing to change');
  await apply(server.cli, `sites: { park: { excludedPhotos: ['${photoIds[0]}'] } }`);
  expect(new Set(await shownOfExcluded())).toEqual(new Set(photoIds.slice(1)));
});

test.each([
  [{ photoIds: ['mistyped'] }, 'PHOTO_NOT_FOUND'],
  [{ photoIds: [''], allowMissing: true }, 'INVALID_PHOTO_ID'],
  [
    { photoIds: Array.from({ length: 1000 }, (_, id) => `new-${id}`), allowMissing: true },
    'TOO_MANY_EXCLUSIONS',
  ],
])('a bad exclusion is refused (%#)', async (request, reason) => {
  const { excludePhotos } = server.connection.to(GuideServiceDefinition);
  await expect(excludePhotos({ siteId: 'park', ...request })).rejects.toMatchObject({ reason });
});

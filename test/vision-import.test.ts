// The pixels that `forage import` sends along: from folders, and from a server on this machine.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, serveForage } from './support/forage.ts';

const picture = (shade) =>
  sharp({ create: { width: 40, height: 30, channels: 3, background: { r: shade, g: 0, b: 0 } } });
const jpeg = (shade) => picture(shade).jpeg().toBuffer();
const idOf = (file) => createHash('sha256').update(file).digest('hex');

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A table whose rows are an id and a value for one more column. */
function tableOf(column, rows) {
  const lines = rows.map(([id, value], row) => `${id},ann,43.0${row},10.5,${value}`);
  return join(
    folderOf({ 'photos.csv': [`id,owner,latitude,longitude,${column}`, ...lines].join('\n') }),
    'photos.csv',
  );
}

let cli;
beforeAll(async () => {
  const server = await serveForage();
  cli = server.cli;
  return () => server.stop();
});

/** By photo id, the image's id or the reason why there is none. */
async function imagesAt(site) {
  const { images = [] } = await cli.json('images', '--site', site);
  return Object.fromEntries(
    images.map(({ photoId, imageId, failureReason }) => [photoId, imageId || failureReason]),
  );
}

test('a folder brings its pixels once, and the report names a broken file', async () => {
  const IFD3 = {
    GPSLatitudeRef: 'N',
    GPSLatitude: '43/1 0/1 0/1',
    GPSLongitudeRef: 'E',
    GPSLongitude: '10/1 0/1 0/1',
  };
  const located = (shade) => picture(shade).withExif({ IFD3 });
  const folder = folderOf({
    'a.jpg': await located(10).jpeg().toBuffer(),
    'b.png': await located(90).png().toBuffer(),
    'c.webp': await located(170).webp().toBuffer(),
    'cut.jpg': (await located(250).jpeg().toBuffer()).subarray(0, -12),
  });
  const command = ['import', folder, '--site', 'folder', '--user', 'ann'];
  expect(await cli.ok(...command, '--dry-run')).not.toContain('image');
  expect(await cli.ok(...command, '--no-images')).not.toContain('image');
  expect(await cli.ok(...command)).toMatch(
    /Stored 3 images; 0 stored before, 1 failed.\n.*cut.jpg +IMAGE_UNREADABLE/,
  );
  const { stdout, stderr } = await cli.run([...command, '--json']);
  expect(JSON.parse(stdout).duplicateCount).toBe(4);
  expect(stderr).toContain('Stored 0 images; 3 stored before, 1 failed.');
});

test("--images pairs by the record's file name, by id and by Flickr's names, and never guesses", async () => {
  const [first, second, third, fourth, other] = await Promise.all([10, 60, 110, 160, 210].map(jpeg));
  const images = folderOf({
    'may/IMG_1.JPG': first,
    'june/IMG_1.JPG': other,
    'deep/er/007.jpeg': second,
    'deep/er/007.dng': other,
    'tower_52729036809_o.jpg': third,
    ['cafe\u0301.jpg']: fourth,
  });
  const table = tableOf('file', [
    ['1', 'D:\\Photos\\May\\img_1.jpg'],
    ['007', ''],
    ['52729036809', ''],
    ['4', 'caf\u00E9.jpg'],
    ['5', 'IMG_1.JPG'],
    ['6', 'photos.csv'],
  ]);
  await cli.ok('import', table, '--site', 'paired', '--images', images);
  expect(await imagesAt('paired')).toEqual({
    1: idOf(first),
    '007': idOf(second),
    52729036809: idOf(third),
    4: idOf(fourth),
    5: 'IMAGE_AMBIGUOUS',
    6: 'IMAGE_MISSING',
  });
});

test('a rejected record does not give its image to the photo whose id it bears', async () => {
  const [own, other] = await Promise.all([20, 120].map(jpeg));
  const folder = folderOf({
    'own.jpg': own,
    'other.jpg': other,
    'first.csv': 'id,user,lat,lon,file\n1,ann,43.1,10.5,own.jpg\n1,ann,43.2,10.5,other.jpg',
    'second.csv': 'id,user,lat,lon,file\n1,ann,43.2,10.5,other.jpg\n2,ann,43.2,10.5,other.jpg',
  });
  for (const name of ['first.csv', 'second.csv'])
    await cli.ok('import', join(folder, name), '--site', 'clash');
  expect(await imagesAt('clash')).toEqual({ 1: idOf(own), 2: idOf(other) });
});

test('a table reaches no image outside its folder, until --images names that one', async () => {
  const [own, secret] = await Promise.all([30, 130].map(jpeg));
  const folder = folderOf({ 'trip/day/own.jpg': own, 'trip-private/secret.jpg': secret });
  const files = ['day/own.jpg', '../trip-private/secret.jpg', join(folder, 'trip-private/secret.jpg')];
  const table = join(folder, 'trip/photos.csv');
  writeFileSync(
    table,
    ['id,user,lat,lon,file', ...files.map((file, id) => `${id},ann,43,10,${file}`)].join('\n'),
  );
  await cli.ok('import', table, '--site', 'fenced');
  expect(await imagesAt('fenced')).toEqual({
    0: idOf(own),
    1: 'IMAGE_OUTSIDE_FOLDER',
    2: 'IMAGE_OUTSIDE_FOLDER',
  });
  await cli.ok('import', table, '--site', 'fenced', '--images', join(folder, 'trip-private'));
  expect(await imagesAt('fenced')).toEqual({ 0: idOf(own), 1: idOf(secret), 2: idOf(secret) });
});

test('a symbolic link counts as the place that it leads to', async () => {
  const [own, secret] = await Promise.all([35, 135].map(jpeg));
  const rows = ['0,inside.jpg', '1,outside.jpg', '2,door/secret.jpg', '3,'].map((row) => `${row},ann,43,10`);
  const folder = folderOf({
    'trip/photos.csv': ['id,file,user,lat,lon', ...rows].join('\n'),
    'trip/originals/own.jpg': own,
    'private/secret.jpg': secret,
  });
  const links = {
    'trip/inside.jpg': 'originals/own.jpg',
    'trip/outside.jpg': '../private/secret.jpg',
    'trip/3.jpg': '../private/secret.jpg',
    'trip/door': '../private',
    shortcut: 'trip',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  const importWith = (images) =>
    cli.ok(
      'import',
      join(folder, 'shortcut/photos.csv'),
      '--site',
      'links',
      '--images',
      join(folder, images),
    );

  await importWith('trip');
  const refused = 'IMAGE_OUTSIDE_FOLDER';
  expect(await imagesAt('links')).toEqual({ 0: idOf(own), 1: refused, 2: refused, 3: refused });
  await importWith('.');
  expect(await imagesAt('links')).toEqual({
    0: idOf(own),
    1: idOf(secret),
    2: idOf(secret),
    3: idOf(secret),
  });
});

test('a wrong --images folder stops the import before it stores anything', async () => {
  const { stderr } = await cli.run([
    'import',
    tableOf('file', [['1', 'a.jpg']]),
    '--site',
    'none',
    '--images',
    scratchFolder(),
  ]);
  expect(stderr).toContain('NO_IMAGES');
  expect(await cli.ok('sites')).not.toContain('none');
});

test('--download-images asks one at a time, obeys Retry-After, and goes on where it was', async () => {
  const file = await jpeg(40);
  const requests = [];
  let [openCount, mostOpen, isMended] = [0, 0, false];
  const server = createServer(({ url, headers }, response) => {
    const isFirst = !requests.some((request) => request.url === url);
    requests.push({ url, agent: headers['user-agent'], timeMs: Date.now() });
    mostOpen = Math.max(mostOpen, ++openCount);
    setTimeout(() => {
      openCount--;
      if (url === '/busy' && isFirst) response.writeHead(429, { 'Retry-After': '1' }).end();
      else if (url === '/dead') response.writeHead(404).end();
      else if (url === '/deleted') response.writeHead(302, { Location: '/photo_unavailable.png' }).end();
      else if (url === '/down' && !isMended) response.writeHead(503, { 'Retry-After': '0' }).end();
      else response.end(url === '/page' ? '<html>' : url === '/huge' ? Buffer.alloc(33 * 2 ** 20) : file);
    }, 120);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const rows = ['good', 'busy', 'dead', 'deleted', 'down', 'page', 'huge'].map((name) => [
    name,
    `http://127.0.0.1:${server.address().port}/${name}`,
  ]);
  const command = ['import', tableOf('image_url', rows), '--site', 'linked'];

  await cli.ok(...command);
  expect(requests).toEqual([]);
  expect(await cli.ok(...command, '--download-images', '--contact', 'ann@example.org')).toMatch(
    /\/dead +IMAGE_GONE/,
  );
  expect(await imagesAt('linked')).toEqual({
    good: idOf(file),
    busy: idOf(file),
    dead: 'IMAGE_GONE',
    deleted: 'IMAGE_GONE',
    down: 'IMAGE_NOT_DOWNLOADED',
    page: 'IMAGE_UNREADABLE',
    huge: 'IMAGE_TOO_LARGE',
  });
  expect(mostOpen).toBe(1);
  expect(requests[0].agent).toMatch(/^Forage\/.*ann@example.org/);
  expect(requests[2].timeMs - requests[1].timeMs).toBeGreaterThanOrEqual(1000);

  [requests.length, isMended] = [0, true];
  expect(await cli.ok(...command, '--download-images')).toContain(
    'Stored 1 image; 2 stored before, 4 failed.',
  );
  expect(requests.filter(({ url }) => url === '/good' || url === '/busy')).toEqual([]);
});

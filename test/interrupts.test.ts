// Ctrl-C in each long command. As on a terminal, the signal goes to the command and its worker processes.
import type { ChildProcessWithoutNullStreams as Child } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { BuildServiceDefinition, StageState } from '@forage/api';
import type { Catalog } from '@forage/catalog';
import { isLeased } from '@forage/platform';
import { simulateSite, writeCsv } from '@forage/simulator';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTestCatalog } from '../libs/catalog/test/support.ts';
import { forageAt, scratchFolder, serveForage, startForage } from './support/forage.ts';
import { PATIENCE } from './support/simulated.ts';

const PHOTO_COUNT = 20_000;
const SITE = ['--site', 'park'];
const site = simulateSite({ seed: 9, photoCount: PHOTO_COUNT, spotCount: 12 });
const [{ userId }] = site.photos();
const picture = await sharp({ create: { width: 400, height: 300, channels: 3, background: 'red' } })
  .jpeg()
  .toBuffer();

const table = join(scratchFolder(), 'photos.csv');
await writeCsv(table, site.photos());
const built = scratchFolder();
await forageAt('--data', built).ok('import', table, ...SITE);
await forageAt('--data', built).ok('build', ...SITE);

/** A data folder of its own, with the commands and the store on it. */
async function dataFolder(original = scratchFolder()) {
  const data = scratchFolder();
  cpSync(original, data, { recursive: true });
  const { catalog, table: stored } = await openTestCatalog({ data });
  const rowCount = async (name: string) => (await stored(name).keys({})).length;
  return {
    ...forageAt('--data', data),
    data,
    rowCount,
    hasRowIn: (name: string) => () => vi.waitUntil(() => rowCount(name), PATIENCE),
    heldLeases: () => heldLeases(catalog),
  };
}

/** The unfinished stages that the next command would have to wait for. */
async function heldLeases({ builds, artifacts, stageRuns }: Catalog) {
  const held = [];
  for (const build of await builds.list()) {
    const finished = await artifacts.manifestsOf(build);
    for (const { name } of build.stages)
      if (!finished.has(name) && isLeased(await stageRuns.get({ ...build, stage: name }))) held.push(name);
  }
  return held;
}

const printed = (name: 'stdout' | 'stderr', text: string) => (child: Child) =>
  new Promise((resolve) => child[name].on('data', (chunk) => chunk.includes(text) && resolve(0)));

/** Presses Ctrl-C once the command is under way, checks that it ends cleanly, and returns what it printed. */
async function interrupt(args: string[], underWay: (child: Child) => Promise<unknown>, env = {}) {
  const temporary = scratchFolder();
  const child = startForage(args, { env: { ...env, TMPDIR: temporary }, detached: true });
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream: Readable) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk) => chunks.push(chunk));
    return once(stream, 'close').then(() => Buffer.concat(chunks).toString());
  });
  const exited = once(child, 'exit');
  await Promise.race([underWay(child), exited.then(async () => expect.unreachable(await stderr))]);
  process.kill(-child.pid!, 'SIGINT');

  const [code, signal] = await exited;
  // A shell also reports 130 for a process that the signal itself ended.
  expect(signal === 'SIGINT' ? 130 : (code ?? signal)).toBe(130);
  expect(await stderr).not.toMatch(/forage:|Error|Warning|panic|"level"|^\s+at /m);
  expect(readdirSync(temporary)).toEqual([]);
  return { stdout: await stdout, stderr: await stderr };
}

function fileOf(name: string, content: string | Buffer) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

const linesOf = (messages: object[]) => messages.map((message) => JSON.stringify(message)).join('\n');

/** Imports a table of so many photos, with one more column. */
function importOf(count: number, column: string, cellOf: (id: number) => string) {
  const rows = Array.from({ length: count }, (_, id) => `${id},ann,43,10,${cellOf(id)}`);
  return ['import', fileOf('photos.csv', [`id,user,lat,lon,${column}`, ...rows].join('\n')), ...SITE];
}

test('an import is finished by running it again', async () => {
  const forage = await dataFolder();
  await interrupt(['import', table, ...SITE, ...forage.target], forage.hasRowIn('photos'));
  const keptCount = await forage.rowCount('photos');
  expect(await forage.json('import', table, ...SITE)).toMatchObject({
    storedCount: PHOTO_COUNT - keptCount,
    duplicateCount: keptCount,
  });
});

test('an import of images keeps those it has stored, and marks none as failed', async () => {
  const forage = await dataFolder();
  const folder = scratchFolder();
  for (let id = 0; id < 300; id++) writeFileSync(join(folder, `${id}.jpg`), picture);
  const command = [...importOf(300, 'title', () => ''), '--images', folder];
  await interrupt([...command, ...forage.target], forage.hasRowIn('photo_images'));
  const keptCount = await forage.rowCount('photo_images');
  expect(await forage.ok(...command)).toContain(
    `${300 - keptCount} images; ${keptCount} stored before, 0 failed.`,
  );
});

test('an import does not wait for a download that hangs', async () => {
  const forage = await dataFolder();
  let answer: RequestListener = () => {};
  const server = createServer((request, response) => answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const links = importOf(3, 'image_url', (id) => `http://127.0.0.1:${server.address().port}/${id}`);

  await interrupt([...links, '--download-images', ...forage.target], () => once(server, 'request'));
  expect([await forage.rowCount('photos'), await forage.rowCount('photo_images')]).toEqual([3, 0]);
  answer = (_, response) => void response.end(picture);
  expect(await forage.ok(...links, '--download-images')).toContain('Stored 3 images');
});

test('an evaluation holds no lease, writes no report, and leaves the serving model alone', async () => {
  const forage = await dataFolder(built);
  const reports = scratchFolder();
  const command = ['evaluate', ...SITE, '--folds', '2', '--max-walks', '10'];
  const report = ['--report', join(reports, 'report.html')];
  await interrupt([...command, ...report, ...forage.target], printed('stderr', 'snapshot'));
  expect([await forage.heldLeases(), readdirSync(reports)]).toEqual([[], []]);
  expect(await forage.rowCount('builds')).toBe(1);
  expect((await forage.json('sites')).sites).toMatchObject([{ siteId: 'park', servingVersion: 1 }]);
  expect(await forage.json(...command)).toMatchObject({ foldCount: 2 });
  expect(await forage.ok('builds', ...SITE)).not.toContain('running');
});

test('what a killed evaluation leaves is gone with the next command', async () => {
  const forage = await dataFolder(built);
  const rowCounts = () =>
    Promise.all(
      ['builds', 'manifests', 'stage_runs', 'artifact_chunks', 'build_expiries'].map(forage.rowCount),
    );
  const before = await rowCounts();
  const child = startForage(['evaluate', ...SITE, '--folds', '2', ...forage.target]);
  await printed('stderr', 'snapshot')(child);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(await rowCounts()).not.toEqual(before);
  await forage.ok('sites');
  expect(await rowCounts()).toEqual(before);
});

test.each([
  [['erase', '--user', userId], PHOTO_COUNT - site.photographers[0].photoCount],
  [['delete-site', ...SITE], 0],
])('%j says that it is unfinished, and finishes when run again', async (command, remainingCount) => {
  const forage = await dataFolder(built);
  const { stderr } = await interrupt([...command, '--yes', ...forage.target], forage.hasRowIn('erasures'));
  expect(stderr).toContain('run the same command again');
  expect(await forage.heldLeases()).toEqual([]);
  await forage.ok(...command, '--yes');
  expect([await forage.rowCount('photos'), await forage.rowCount('erasures')]).toEqual([remainingCount, 0]);
});

test('plan --requests prints whole walks, and no error for the request that it gives up', async () => {
  const request = { siteId: 'park', start: site.center, localStartTime: '10:00', duration: '600s' };
  const requests = fileOf('requests.jsonl', linesOf(Array(50_000).fill(request)));
  const { stdout } = await interrupt(
    ['plan', '--requests', requests, '--data', built],
    printed('stdout', '\n'),
  );
  for (const line of stdout.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('stops');
});

// The test would time out before the search ended.
test('solve --requests gives up the search that is running', { timeout: 55_000 }, async () => {
  const places = Array.from({ length: 100 }, (_, place) => ({ prize: 1 + (place % 7) }));
  const travelSeconds = places.flatMap((_, from) => places.map((__, to) => (from * to) % 101));
  const problems = ['0.001s', '60s'].map((searchDuration) => ({
    places,
    travelSeconds,
    budgetSeconds: 100,
    searchDuration,
  }));
  const command = ['solve', '--requests', fileOf('problems.jsonl', linesOf(problems))];
  const { stdout } = await interrupt(command, printed('stdout', '\n'));
  expect(JSON.parse(stdout)).toHaveProperty('visits');
});

test('photos ends although its reader has stopped reading', async () => {
  const { stdout } = await interrupt(['photos', ...SITE, '--data', built], async (child) => {
    await once(child.stdout, 'data');
    child.stdout.pause();
  });
  expect(stdout.split('\n').length).toBeLessThan(PHOTO_COUNT);
});

test('describe blames no image for the workers that the signal ends', async () => {
  const images = Array(1000).fill(fileOf('red.jpg', picture));
  const { stdout } = await interrupt(['describe', ...images, '--json'], printed('stdout', '\n'));
  for (const line of stdout.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('concepts');
});

test('setup does not wait for a database that is silent', async () => {
  const silent = createTcpServer((socket) => socket.on('error', () => {}).resume());
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  const address = `127.0.0.1:${silent.address().port}`;
  const env = { FORAGE_MONGODB_URL: `mongodb://${address}/forage`, FORAGE_KAFKA_BROKERS: address };
  expect(await interrupt(['setup'], () => once(silent, 'connection'), env)).toEqual({
    stdout: '',
    stderr: '',
  });
});

test('the demo goes on with the build that it began', async () => {
  const forage = await dataFolder();
  await interrupt(['demo', ...forage.target], forage.hasRowIn('builds'));
  expect(await forage.heldLeases()).toEqual([]);
  expect(await forage.json('demo')).toMatchObject({ modelVersion: 1 });
});

test('a server exits with 0, and hands back the stages of its build', async () => {
  const forage = await dataFolder(built);
  const server = await serveForage({ data: forage.data });
  const builds = server.connection.to(BuildServiceDefinition);
  const build = await builds.createBuild({ siteId: 'park' });
  await vi.waitUntil(
    async () => (await builds.getBuild(build)).stages.some(({ state }) => state === StageState.RUNNING),
    PATIENCE,
  );
  expect(await server.stop('SIGINT')).toBe(0);
  expect(server.log()).not.toMatch(/^[^{\n]|"level":"error"/m);
  expect(await forage.heldLeases()).toEqual([]);
  expect(await forage.json('build', ...SITE)).toMatchObject({ version: 2, state: 'BUILD_STATE_PUBLISHED' });
});

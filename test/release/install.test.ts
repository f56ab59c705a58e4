import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { writeCsv } from '@forage/simulator';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { scratchFolder } from '../support/forage.ts';
import { requireOrSkip, sharedData } from '../support/shared-data.ts';
import { smallSite } from '../support/simulated.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TIMEOUT = { timeout: 900_000 };

/** As a user's shell has it: nothing of the test run's npm, and none of the checkout's programs. */
const userEnvironment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cafile))/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};
const run = async (cwd: string, command: string) =>
  (await promisify(exec)(command, { cwd, env: userEnvironment, maxBuffer: 2 ** 26 })).stdout.trim();

async function installed(source: string) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, `npm install ${source}`);
  return project;
}

/** Imports, builds, plans, describes an image and serves the map, and returns what each gave. */
async function use(context: TestContext, project: string, node = process.execPath) {
  const forage = async (args: string) =>
    JSON.parse(await run(project, `${node} node_modules/.bin/forage ${args} --json`));
  const site = smallSite();
  await writeCsv(join(project, 'photos.csv'), site.photos());
  const { storedCount } = await forage('import photos.csv --site park');
  const { state } = await forage('build --site park');
  const { stops } = await forage(
    `plan --from=${site.center.latitude},${site.center.longitude} --at 2027-05-01T10:00 --for 1h`,
  );
  const { concepts } = await forage(`describe ${sharedData(context, 'images/arezzo/DSCN0010.jpg')}`);

  const server = spawn(
    node,
    ['node_modules/.bin/forage', 'serve', '--port', '0', '--http-port', '0', '--json'],
    { cwd: project },
  );
  onTestFinished(() => void server.kill('SIGKILL'));
  const [line] = await once(createInterface({ input: server.stdout }), 'line');
  const page = await (await fetch(JSON.parse(line).mapUrl)).text();
  return { storedCount, state, hasStops: stops.length > 2, concept: concepts[0].label, page };
}

const WORKING = {
  storedCount: 1500,
  state: 'BUILD_STATE_PUBLISHED',
  hasStops: true,
  concept: expect.stringMatching(/\w/),
  page: expect.stringContaining('Forage'),
};

// Both install what is committed, so that packing never rebuilds the dist/ that other tests are running.

test('the tarball installs a working forage', TIMEOUT, async (context) => {
  const clone = scratchFolder();
  await run(clone, `git clone --quiet ${ROOT} . && npm pack`);
  expect(await use(context, await installed(`${clone}/forage-*.tgz`))).toEqual(WORKING);
});

test(
  'the git repository installs a forage that also works on the current LTS of Node',
  TIMEOUT,
  async (context) => {
    const node = process.env.LTS_NODE;
    requireOrSkip(context, node !== undefined, "LTS_NODE does not name the current LTS's node program");
    expect(await use(context, await installed(`git+file://${ROOT}`), node)).toEqual(WORKING);
  },
);

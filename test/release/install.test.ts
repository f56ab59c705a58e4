import { exec, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { scratchFolder } from '../support/forage.ts';
import { openPage, settled, shownStops } from '../support/map-page.ts';
import { startOutsideServers } from '../support/outside-servers.ts';
import { requireOrSkip, sharedData } from '../support/shared-data.ts';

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
const shell = promisify(exec);
const run = (cwd: string, command: string) =>
  shell(command, { cwd, env: userEnvironment, maxBuffer: 2 ** 26 });

async function installed(source: string) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, `npm install ${source}`);
  return project;
}

/** Types the first command of docs/first-walk.md, then each that the one before suggests, and plans a walk on the page. */
async function use(context: TestContext, project: string, node = process.execPath) {
  const env = {
    ...userEnvironment,
    ...(await startOutsideServers(context)),
    PATH: `${dirname(node)}:${userEnvironment.PATH}`,
    // So that npx never looks for the name on the registry.
    npm_config_offline: 'true',
  };
  const [first] = /^forage import .*/m.exec(readFileSync(join(ROOT, 'docs/first-walk.md'), 'utf8'))!;
  const typed = [`npx ${first}`];
  while (typed.length < 4) {
    const { stderr } = await shell(typed.at(-1)!, { cwd: project, env });
    typed.push(/^Next, [^"]*"([^"]*)"/m.exec(stderr)![1]);
  }
  const image = sharedData(context, 'images/arezzo/DSCN0010.jpg');
  const { concepts } = JSON.parse(
    (await shell(`npx forage describe ${image} --json`, { cwd: project, env })).stdout,
  );

  const server = spawn(`${typed[3]} --port 0 --http-port 0`, {
    cwd: project,
    env,
    shell: true,
    detached: true,
  });
  onTestFinished(() => void process.kill(-server.pid!, 'SIGKILL'));
  const lines = createInterface({ input: server.stdout });
  let mapUrl = '';
  for await (const line of lines) if ((mapUrl = /http\S+/.exec(line)?.[0] ?? '')) break;
  const { page } = await openPage(context, `${mapUrl}#from=53.4045,-2.9870&at=2027-05-01T09:30&minutes=180`);
  await page.locator('.stop').first().waitFor();
  await settled(page);
  const stops = (await shownStops(page)).join();
  const { sights } = await (
    await fetch(`${mapUrl}forage.v1.SightService/ListSights`, {
      method: 'POST',
      body: '{"siteId":"liverpool"}',
    })
  ).json();
  const named = sights.filter(({ nameSource }) => nameSource === 'NAME_SOURCE_MAP');
  return {
    suggested: typed.slice(1),
    hasNamedStops: named.filter(({ displayName }) => stops.includes(displayName)).length > 2,
    concept: concepts[0].label,
  };
}

const WORKING = {
  suggested: [
    'npx forage guide --site liverpool --download-map',
    'npx forage build --site liverpool',
    'npx forage serve',
  ],
  hasNamedStops: true,
  concept: expect.stringMatching(/\w/),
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

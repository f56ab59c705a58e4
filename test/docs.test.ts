// Follows the manual: its links, and its commands on real sites.
import { execFile, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { ENTRY_POINT, forageAt, scratchFolder, serveForage } from './support/forage.ts';
import { startOutsideServers } from './support/outside-servers.ts';
import { requireOrSkip, sharedData } from './support/shared-data.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
/** These need a cluster or an installation, and test/cluster, test/deploy and test/release run them. */
const RUN_ELSEWHERE = /^(docker|helm|kubectl|kcat|mongodump|npm|tar) /m;
const STARTING_EMPTY = ['README.md', 'docs/first-walk.md'];
/** The files that the examples name. */
const FILES = {
  'photos.csv': 'photos/pisa.csv',
  'our-sights.csv': 'landmarks/pisa.csv',
  'merseyside.osm.pbf': 'maps/liverpool/ways.overpass.json.gz',
  'Pictures/arezzo': 'images/arezzo',
  'tower.jpg': 'images/arezzo/DSCN0010.jpg',
};

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const scriptOf = (page: string) =>
  Array.from(read(page).matchAll(/^```sh\n(.*?)^```/gms), ([, block]) => block)
    .filter((block) => !RUN_ELSEWHERE.test(block))
    .join('');

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (page: string) =>
    Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g), ([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(
    links.filter(
      ({ target, anchor }) =>
        !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

let builtSites: Promise<string> | undefined;
async function buildSites(context: TestContext) {
  const data = scratchFolder();
  const { ok } = forageAt('--data', data);
  const boxes = { pisa: '10.38,43.70,10.42,43.73', dresden: '', liverpool: '-3.003,53.394,-2.965,53.413' };
  for (const [site, box] of Object.entries(boxes)) {
    await ok(
      'import',
      sharedData(context, `photos/${site}.csv`),
      '--site',
      site,
      ...(box ? [`--bbox=${box}`] : []),
    );
    if (site !== 'pisa') {
      const folder = sharedData(context, `maps/${site}`);
      await ok('guide', '--site', site, '--map', ...readdirSync(folder).map((name) => join(folder, name)));
    }
    await ok('build', '--site', site);
  }
  return data;
}

/** Runs a page's commands in a home folder of their own. `forage serve` is replaced by a server on free ports. */
async function follow(context: TestContext, page: string) {
  const home = scratchFolder();
  for (const [name, path] of Object.entries(FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    symlinkSync(sharedData(context, path), join(home, name));
  }
  const data = join(home, '.forage');
  let script = scriptOf(page).replace(/^(alias |forage serve\b).*/gm, '');
  const env = {
    ...process.env,
    ...(/--commons|--download-map/.test(script) && (await startOutsideServers(context))),
  };
  if (!STARTING_EMPTY.includes(page))
    cpSync(await (builtSites ??= buildSites(context)), data, { recursive: true });
  if (script.includes('127.0.0.1')) {
    requireOrSkip(context, !spawnSync('grpcurl', ['-version']).error, 'grpcurl is not installed');
    const { address, mapUrl, stop } = await serveForage({ data, args: ['--http-port', '0'] });
    onTestFinished(() => stop().then(() => {}));
    script = script
      .replaceAll('127.0.0.1:50051', address)
      .replaceAll('127.0.0.1:8080', new URL(mapUrl!).host);
  }
  const preamble = `set -euo pipefail
    forage() { "${process.execPath}" "${ENTRY_POINT}" "$@"; }
    first() { forage "$@" --json | sed -n 1p | grep -o "\\"$key\\":\\"[^\\"]*" | sed -n '1s/.*"//p'; }
    ${script.includes('$SPOT') ? 'SPOT=$(key=spotId first spots --site pisa)' : ''}
    ${script.includes('$USER_ID') ? 'USER_ID=$(key=userId first highlights --site dresden)' : ''}
    set -x`;
  writeFileSync(join(home, 'page.sh'), `${preamble}\n${script.replaceAll('~/', `${home}/`)}`);
  return {
    ...(await promisify(execFile)('bash', ['page.sh'], { cwd: home, env, maxBuffer: 2 ** 26 })),
    data,
  };
}

test.for(PAGES.filter((page) => scriptOf(page) && !STARTING_EMPTY.includes(page)))(
  'the commands of %s succeed',
  { timeout: 300_000 },
  async (page, context) => {
    const { stderr } = await follow(context, page);
    expect(stderr).toMatch(/^\+ (forage|curl) /m);
  },
);

test.for(STARTING_EMPTY)(
  '%s leads from nothing to a named walk',
  { timeout: 300_000 },
  async (page, context) => {
    const { stdout, stderr, data } = await follow(context, page);
    expect(stderr.match(/^Next, .*?"node .*?forage.js \w+/gm)!.map((line) => line.split(' ').at(-1))).toEqual(
      ['guide', 'build', 'serve'],
    );
    const { sights } = await forageAt('--data', data).json('sights', '--site', 'liverpool');
    const named = sights.filter(({ nameSource }) => nameSource === 'NAME_SOURCE_MAP');
    expect(named.filter(({ displayName }) => stdout.includes(displayName)).length).toBeGreaterThan(2);
    expect(stdout).toContain('OpenStreetMap');
  },
);

import { existsSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, LOOPBACK } from '../src/ports.ts';
import { GuardedProcess, temporaryFolder } from '../src/processes.ts';

const source = (file: string) => new URL(`../src/${file}`, import.meta.url).href;
const node = (script: string) => [
  process.execPath,
  '--import',
  'tsx',
  '--input-type=module',
  '--eval',
  script,
];

const isListening = (port: number) =>
  new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => (socket.destroy(), resolve(true))).on('error', () =>
      resolve(false),
    );
  });

test('a server and its folder end with the process that started them, even after SIGKILL', async () => {
  const port = await freePort();
  const server = `require('net').createServer().listen(${port}, '${LOOPBACK}', () => console.log('up'))`;
  const owner = new GuardedProcess(
    node(`import { GuardedProcess, temporaryFolder } from '${source('processes.ts')}';
      await new GuardedProcess([process.execPath, '--eval', ${JSON.stringify(server)}]).printed(/up/);
      console.log(temporaryFolder('test').path);`),
  );
  const folder = await owner.printed(/forage-test/);
  const remains = async () => [await isListening(port), existsSync(folder)];
  expect(await remains()).toEqual([true, true]);
  await owner.stop('SIGKILL');
  await expect.poll(remains, { timeout: 30_000 }).toEqual([false, false]);
});

test('on a machine with neither Docker nor the installers, it says what to install', async () => {
  const bare = temporaryFolder('bare');
  onTestFinished(() => bare.remove());
  symlinkSync('/bin/sh', join(bare.path, 'sh'));
  const main = new GuardedProcess(node(`import '${source('main.ts')}'`), {
    env: { PATH: bare.path, XDG_CACHE_HOME: bare.path },
  });
  expect([await main.exited, main.lines]).toEqual([
    1,
    ['Kafka and MongoDB cannot run here: start Docker, or install Java 17 or later, Maven, and micromamba.'],
  ]);
});

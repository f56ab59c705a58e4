import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { obtainFile } from '../src/network/hub-file.ts';
import { readVisionSettings } from '../src/settings.ts';
import { newFolder } from './support.ts';

const sha256 = createHash('sha256').update('weights').digest('hex');
const FILE = { repository: 'maker/net', revision: 'abc', name: 'model.bin', sizeBytes: 7, sha256 };

async function hubServing(...bodies) {
  const requests = [];
  const tokens = [];
  const server = createServer(({ url, headers }, response) => {
    tokens.push(headers.authorization);
    const body = bodies[(requests.push(url) - 1) % bodies.length];
    if (typeof body === 'function') body(response);
    else response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const environment = {
    HF_ENDPOINT: `http://127.0.0.1:${server.address().port}/`,
    HF_HOME: newFolder(),
    HF_TOKEN: 'hf_1',
  };
  return { requests, tokens, home: environment.HF_HOME, ...readVisionSettings({}, environment) };
}

test('a file is fetched once, with progress, and again when it is damaged', async () => {
  const hub = await hubServing('weig', 'weights', 'weights');
  const lines = [];
  const path = await obtainFile(FILE, { ...hub, onProgress: (line) => lines.push(line) });
  expect(lines.at(-1)).toMatch(/maker\/net.*100%/);
  await obtainFile(FILE, hub);
  expect(hub.requests).toEqual(['/maker/net/resolve/abc/model.bin', '/maker/net/resolve/abc/model.bin']);

  writeFileSync(path, 'damaged');
  expect(readFileSync(await obtainFile(FILE, hub), 'utf8')).toBe('weights');
});

test('other bytes are never kept, and the error says where the file belongs', async () => {
  const hub = await hubServing('forgery');
  const folder = join(hub.modelFolder, 'maker/net');
  await expect(obtainFile(FILE, hub)).rejects.toThrow(
    `(its checksum is wrong); try again, or save ${hub.modelHub}maker/net/resolve/abc/model.bin as "${join(folder, 'model.bin')}"`,
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('a hub that goes quiet, before or within a file, is given up', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const letTimePass = () => vi.advanceTimersByTime(30_000);
  const hub = await hubServing(letTimePass, (response) => response.write('wei'));
  await expect(obtainFile(FILE, { ...hub, onProgress: letTimePass })).rejects.toThrow(
    '(the hub sent nothing for 30 seconds)',
  );
  expect(hub.requests).toHaveLength(3);
  expect(readdirSync(join(hub.modelFolder, 'maker/net'))).toEqual([]);
});

test("Hugging Face's variables name the hub, the token and the folder, and a copy in its cache is used", async () => {
  const hub = await hubServing('weights');
  const snapshot = join(hub.home, 'hub/models--maker--net/snapshots/abc');
  mkdirSync(snapshot, { recursive: true });
  writeFileSync(join(snapshot, 'model.bin'), 'weights');
  expect(await obtainFile(FILE, hub)).toBe(join(snapshot, 'model.bin'));
  expect(await obtainFile({ ...FILE, name: 'b.bin' }, hub)).toBe(join(hub.home, 'forage/maker/net/b.bin'));
  expect(hub.tokens).toEqual(['Bearer hf_1']);
});

test("a killed process's download is removed, and a running one's is not", async () => {
  const hub = await hubServing('weights');
  const folder = join(hub.modelFolder, 'maker/net');
  mkdirSync(folder, { recursive: true });
  for (const name of ['killed.part', 'running.part']) writeFileSync(join(folder, name), 'wei');
  utimesSync(join(folder, 'killed.part'), 0, 0);
  await obtainFile(FILE, hub);
  expect(readdirSync(folder)).toEqual(['model.bin', 'running.part']);
});

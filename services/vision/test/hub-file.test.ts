import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { obtainFile } from '../src/network/hub-file.ts';
import { newFolder } from './support.ts';

const sha256 = createHash('sha256').update('weights').digest('hex');
const FILE = { repository: 'maker/net', revision: 'abc', name: 'model.bin', sizeBytes: 7, sha256 };

async function hubServing(...bodies) {
  const requests = [];
  const server = createServer(({ url }, response) =>
    response.end(bodies[(requests.push(url) - 1) % bodies.length]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, modelHub: `http://127.0.0.1:${server.address().port}/`, modelFolder: newFolder() };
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

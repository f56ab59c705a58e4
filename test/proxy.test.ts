// Behind a proxy. The stand-in answers for every host itself, and passes nothing on.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo, Server } from 'node:net';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { authority } from './support/credentials.ts';
import { forageAt, runForage, scratchFolder, serveForage } from './support/forage.ts';

const JPEG = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'red' } })
  .jpeg()
  .toBuffer();

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function startProxy() {
  const asked: string[] = [];
  const answer: RequestListener = ({ url }, response) => {
    asked.push(url!);
    if (url!.endsWith('.jpg')) response.end(JPEG);
    else response.writeHead(404).end();
  };
  const { ca, issue } = authority();
  const { cert, key } = issue('host');
  const tunnelEnd = createTlsServer({ cert: readFileSync(cert), key: readFileSync(key) }, answer);
  const address = await listen(
    createServer(answer).on('connect', ({ url }, socket) => {
      asked.push(`CONNECT ${url}`);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      tunnelEnd.emit('connection', socket);
    }),
  );
  const url = `http://${address}`;
  return {
    asked,
    address,
    env: { http_proxy: url, https_proxy: url, no_proxy: '', NODE_EXTRA_CA_CERTS: ca },
  };
}

/** A server that only a request that goes round the proxy reaches. */
const startOrigin = () => listen(createServer((_, response) => response.end(JPEG)));

async function downloadImages(urls: string[], env: Record<string, string>) {
  const file = join(scratchFolder(), 'photos.csv');
  const rows = urls.map((url, row) => `${row},ann,43.0${row},10.5,${url}`);
  writeFileSync(file, ['id,owner,latitude,longitude,image_url', ...rows].join('\n'));
  const cli = forageAt('--data', scratchFolder());
  await cli.run(['import', file, '--site', 'a', '--download-images', '--contact', 'a@example.org'], { env });
  const { images } = await cli.json('images', '--site', 'a');
  expect(images.map(({ failureReason }) => failureReason)).toEqual(urls.map(() => undefined));
}

test('calls to this machine never go through the proxy', async () => {
  const { asked, env } = await startProxy();
  const server = await serveForage({ env });
  const port = server.address.split(':')[1];
  for (const target of [
    ['--data', scratchFolder()],
    ['--server', server.address],
    ['--server', `localhost:${port}`],
  ])
    expect(await runForage(['sites', ...target], { env })).toMatchObject({ exitCode: 0 });
  expect(asked).toEqual([]);
  await server.stop();
});

test('images come through the proxy, plain or in a tunnel, unless no_proxy names their host', async () => {
  const [{ asked, env }, origin] = [await startProxy(), await startOrigin()];
  const host = origin.replace('127.0.0.1', 'localhost');
  const urls = [`http://${host}/plain.jpg`, `https://${host}/secure.jpg`, `http://${origin}/direct.jpg`];
  await downloadImages(urls, { ...env, no_proxy: 'example.org, 127.0.0.1' });
  expect(asked.toSorted()).toEqual(['/secure.jpg', `CONNECT ${host}`, urls[0]]);
});

test('a proxy may be spelt HTTP_PROXY=HOST:PORT', async () => {
  const [{ asked, address }, origin] = [await startProxy(), await startOrigin()];
  await downloadImages([`http://${origin}/a.jpg`], { http_proxy: '', HTTP_PROXY: address, no_proxy: '' });
  expect(asked).toEqual([`http://${origin}/a.jpg`]);
});

test('Commons and the model hub are asked through the proxy', async () => {
  const [{ asked, env }, origin] = [await startProxy(), await startOrigin()];
  const commons = `--commons --contact a@example.org --site a --bbox 10.39,43.72,10.4,43.73 --commons-api http://${origin}/api.php`;
  await runForage(['import', ...commons.split(' '), '--data', scratchFolder()], { env });
  expect(asked.pop()).toContain(`http://${origin}/api.php?`);

  const hub = { FORAGE_MODEL_HUB: `http://${origin}`, FORAGE_MODEL_FOLDER: scratchFolder() };
  const image = join(scratchFolder(), 'a.jpg');
  writeFileSync(image, JPEG);
  await runForage(['describe', image, '--data', scratchFolder()], { env: { ...env, ...hub } });
  expect(asked.pop()).toContain(`http://${origin}/timm/`);
});

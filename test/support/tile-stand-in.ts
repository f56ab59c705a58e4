import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';

/** Makes a server, with or without TLS, give a teal raster tile for any path until the test ends. */
export async function serveTiles(server: Server) {
  const tile = await sharp({ create: { width: 256, height: 256, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const requests: IncomingMessage[] = [];
  server.on('request', (request, response) => {
    requests.push(request);
    response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'image/png' }).end(tile);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { port: server.address().port, requests };
}

import type { Http2Server } from 'node:http2';
import { Server, type ServerOptions } from '@grpc/grpc-js';

/** Holds a few batches of photos, and bounds what one connection can send unasked. */
const WINDOW_BYTES = 2 ** 20;

/**
 * A gRPC server that lets a client send more than HTTP/2's default of 64 kB before it must hear back. With the default,
 * an upload crawls over a slow link, and a busy client keeps the server waiting.
 * grpc-js has an option for this only on the client, so it is set where each HTTP/2 server is made.
 */
export function wideWindowServer(options: ServerOptions): Server {
  const server = new Server(options);
  const createHttp2Server = server['createHttp2Server'] as (...given: unknown[]) => Http2Server;
  server['createHttp2Server'] = (...given: unknown[]): Http2Server => {
    const http2Server = createHttp2Server.apply(server, given);
    http2Server.updateSettings({ initialWindowSize: WINDOW_BYTES });
    return http2Server.on('session', (session) => session.setLocalWindowSize(WINDOW_BYTES));
  };
  return server;
}

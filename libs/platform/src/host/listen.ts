import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Http2Server } from 'node:http2';
import { isIPv6, type Server as NetServer } from 'node:net';
import { promisify } from 'node:util';
import { ForageError } from '@forage/api';
import type { Server, ServerCredentials } from '@grpc/grpc-js';

/** Where Node announces each server that begins to listen. */
const LISTENING = 'tracing:net.server.listen:asyncStart';
/** Holds a few batches of photos, and bounds what one connection can send unasked. */
const WINDOW_BYTES = 2 ** 20;

export function hostAndPort(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** A rejection handler for a failure to listen. */
export function portUnavailable(host: string, port: number): () => never {
  return () => {
    const message = `Cannot listen on ${hostAndPort(host, port)}, which is in use or not allowed; choose another port.`;
    throw new ForageError('FAILED_PRECONDITION', 'PORT_UNAVAILABLE', message);
  };
}

/** Starts accepting calls, and returns HOST:PORT. */
export async function bindGrpc(
  server: Server,
  host: string,
  port: number,
  credentials: ServerCredentials,
): Promise<string> {
  const bind = promisify(server.bindAsync.bind(server));
  subscribe(LISTENING, widenWindow);
  try {
    return hostAndPort(
      host,
      await bind(hostAndPort(host, port), credentials).catch(portUnavailable(host, port)),
    );
  } finally {
    unsubscribe(LISTENING, widenWindow);
  }
}

/**
 * Lets a client send more than HTTP/2's default of 64 kB before it must hear back. With the default, an upload crawls
 * over a slow link, and a busy client keeps the server waiting. grpc-js has an option for this only on the client.
 */
function widenWindow(message: unknown): void {
  const { server } = message as { server: Http2Server | NetServer };
  if (!('updateSettings' in server)) return;
  server.updateSettings({ initialWindowSize: WINDOW_BYTES });
  server.on('session', (session) => session.setLocalWindowSize(WINDOW_BYTES));
}

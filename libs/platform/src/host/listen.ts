import { isIPv6 } from 'node:net';
import { promisify } from 'node:util';
import { ForageError } from '@forage/api';
import type { Server, ServerCredentials } from '@grpc/grpc-js';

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
  return hostAndPort(
    host,
    await bind(hostAndPort(host, port), credentials).catch(portUnavailable(host, port)),
  );
}

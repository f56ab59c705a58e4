import { createServer as createPlainServer, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { type Logger, type PlatformConfig, tlsFiles } from '@forage/platform';

/** With the gRPC port's certificate and demands. A new connection gets the files' current certificate. */
export function createServer(config: PlatformConfig, logger: Logger): Server {
  if (!config.tlsCertFile) return createPlainServer();
  const files = tlsFiles(config, logger)!;
  let current = files();
  const server = createTlsServer({ ...current, requestCert: config.tlsRequireClientCert });
  return server.prependListener('connection', () => {
    if (files() !== current) server.setSecureContext((current = files()));
  });
}

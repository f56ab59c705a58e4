import { ForageError } from '@forage/api';
import type { TlsFiles } from '@forage/api/client';
import { ServerCredentials } from '@grpc/grpc-js';
import { RELOAD_EVERY_MS, type Reloaded } from '../access/reloaded.ts';
import { tlsFiles } from '../access/tls-files.ts';
import type { Logger } from '../logger.ts';
import type { PlatformConfig } from '../settings.ts';

/** New connections get the files' current certificate; open ones go on undisturbed. */
class RotatingCredentials extends ServerCredentials {
  constructor(files: Reloaded<TlsFiles>, requestCert: boolean) {
    let current = files();
    super({ requestCert, rejectUnauthorized: requestCert }, current);
    setInterval(() => {
      const latest = files(0);
      if (latest !== current) this.updateSecureContextOptions((current = latest));
    }, RELOAD_EVERY_MS).unref();
  }

  _equals(other: ServerCredentials): boolean {
    return this === other;
  }
}

export function serverCredentials(config: PlatformConfig, logger: Logger): ServerCredentials {
  if (config.tlsRequireClientCert && !(config.tlsCertFile && config.tlsCaFile)) {
    const message = 'Mutual TLS also needs FORAGE_TLS_CERT_FILE, FORAGE_TLS_KEY_FILE and FORAGE_TLS_CA_FILE.';
    throw new ForageError('INVALID_ARGUMENT', 'INVALID_CONFIG', message);
  }
  if (!config.tlsCertFile && !config.tlsKeyFile) return ServerCredentials.createInsecure();
  return new RotatingCredentials(tlsFiles(config, logger)!, config.tlsRequireClientCert);
}

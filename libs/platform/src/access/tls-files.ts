import { createSecureContext } from 'node:tls';
import type { TlsFiles } from '@forage/api/client';
import type { Logger } from '../logger.ts';
import type { ClientConfig } from '../settings.ts';
import { type Reloaded, reloaded } from './reloaded.ts';

/** Undefined when TLS is off. */
export function tlsFiles(config: ClientConfig, logger?: Logger): Reloaded<TlsFiles> | undefined {
  const paths = [config.tlsCaFile, config.tlsCertFile, config.tlsKeyFile];
  if (!config.tls && !paths.some(Boolean)) return undefined;
  const parse = ([ca, cert, key]: (Buffer | undefined)[]): TlsFiles => {
    if (!cert !== !key) throw new Error('set both FORAGE_TLS_CERT_FILE and FORAGE_TLS_KEY_FILE');
    if ([ca, cert, key].some((pem) => pem && !pem.includes('-----END')))
      throw new Error('each must be a whole PEM file');
    // Throws for a certificate whose key has not been replaced yet.
    createSecureContext({ ca, cert, key });
    return { ca, cert, key };
  };
  return reloaded(paths, parse, logger);
}

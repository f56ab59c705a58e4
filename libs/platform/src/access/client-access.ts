import type { ConnectionOptions } from '@forage/api/client';
import type { Logger } from '../logger.ts';
import type { ClientConfig } from '../settings.ts';
import { traceHeaders } from '../tracing.ts';
import { reloaded } from './reloaded.ts';
import { tlsFiles } from './tls-files.ts';

/** The token, the certificates and the trace that this process's calls carry. */
export function clientAccess(config: ClientConfig, logger?: Logger): ConnectionOptions {
  const parse = ([bytes]: (Buffer | undefined)[]): Record<string, string> => {
    const token = (bytes?.toString() ?? config.token)?.trim();
    if (token !== undefined && !/^[!-~]+$/.test(token))
      throw new Error('the token must be one word of ASCII');
    return token ? { authorization: `Bearer ${token}` } : {};
  };
  const authorization = reloaded([config.tokenFile], parse, logger);
  return { headers: () => ({ ...authorization(), ...traceHeaders() }), tls: tlsFiles(config, logger) };
}

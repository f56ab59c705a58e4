import { constants } from 'node:os';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';

/** The options that every command takes. */
export interface GlobalOptions {
  data?: string;
  server?: string;
  json?: boolean;
}

/**
 * A command's action, run against `--server` or else against a host in this process. Either way it speaks gRPC.
 * The client and the host are loaded only here, which keeps `forage --help` quick.
 */
export function connected<Options>(
  run: (forage: Connection, options: Options & GlobalOptions, operands: string[]) => Promise<void>,
): (this: Command) => Promise<void> {
  return async function () {
    const options = this.optsWithGlobals<Options & GlobalOptions>();
    const { Connection: Client } = await import('@forage/api/client');
    const host = options.server
      ? { address: options.server, close: async () => {} }
      : await hostForOneCommand(options);
    const forage = new Client(host.address);
    let interrupted = false;
    const stopListening = onStopSignal((signal) => {
      interrupted = true;
      void host.close().finally(() => process.exit(128 + constants.signals[signal]));
    });
    try {
      await run(forage, options, this.args);
    } catch (error) {
      if (!interrupted) throw error;
    } finally {
      forage.close();
      await host.close();
      stopListening();
    }
  };
}

/** Calls back on the first Ctrl-C or SIGTERM. A second one ends the process at once. */
export function onStopSignal(stop: (signal: 'SIGINT' | 'SIGTERM') => void): () => void {
  const listener = (signal: 'SIGINT' | 'SIGTERM'): void => {
    stopListening();
    stop(signal);
  };
  const stopListening = (): void => void process.off('SIGINT', listener).off('SIGTERM', listener);
  process.on('SIGINT', listener).on('SIGTERM', listener);
  return stopListening;
}

async function hostForOneCommand({
  data,
}: GlobalOptions): Promise<{ address: string; close(): Promise<void> }> {
  const { startEmbeddedHost } = await import('./embedded-host.ts');
  return startEmbeddedHost({ data, port: 0, logLevel: process.env.FORAGE_LOG_LEVEL ? undefined : 'error' });
}

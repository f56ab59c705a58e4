import { constants } from 'node:os';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';

/** The options that every command takes. */
export interface GlobalOptions {
  data?: string;
  server?: string;
  json?: boolean;
}

interface Target {
  forage: Connection;
  close: () => Promise<void>;
  /** Rejects when work in the background cannot go on, as on a full disk. A server would wait; a command ends. */
  outage: Promise<never>;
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
    const server = serverOf(options);
    const { forage, close, outage } = await (server ? toServer(server) : toDataFolder(options.data));
    let interrupted = false;
    const stopListening = onStopSignal((signal) => {
      interrupted = true;
      void close().finally(() => process.exit(128 + constants.signals[signal]));
    });
    try {
      await Promise.race([run(forage, options, this.args), outage]);
    } catch (error) {
      if (!interrupted) throw error;
    } finally {
      await close();
      stopListening();
    }
  };
}

/** Undefined when the command works on a data folder. */
export function serverOf({ server, data }: GlobalOptions): string | undefined {
  return server ?? (data ? undefined : process.env.FORAGE_SERVER);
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

async function toServer(address: string): Promise<Target> {
  const [client, platform] = await Promise.all([import('@forage/api/client'), import('@forage/platform')]);
  const forage = new client.Connection(
    address,
    platform.clientAccess(platform.readConfig(platform.CLIENT_SETTINGS)),
  );
  return { forage, close: async () => forage.close(), outage: new Promise(() => {}) };
}

async function toDataFolder(data: string | undefined): Promise<Target> {
  const [client, hosts] = await Promise.all([import('@forage/api/client'), import('./hosts.ts')]);
  let onOutage!: (error: Error) => void;
  const outage = new Promise<never>((_, reject) => (onOutage = reject));
  const host = await hosts.startHostForCommand(data, onOutage);
  const forage = new client.Connection(host.address);
  return { forage, outage, close: () => (forage.close(), host.close()) };
}

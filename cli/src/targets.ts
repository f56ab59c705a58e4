// What a command's calls go to.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ApiDefinition, ForageError } from '@forage/api';
import { type ApiClient, type CallOptions, Connection } from '@forage/api/client';
import { CLIENT_SETTINGS, clientAccess, readConfig } from '@forage/platform';
import { type DataFolder, dataFolder } from './data-folder.ts';
import type { StartHost } from './hosts.ts';

interface Target {
  forage: Connection;
  close: () => Promise<void>;
  explain: DataFolder['explain'];
}

type Method = (request: unknown, options?: CallOptions) => Promise<unknown>;

const RATE_PAUSE_MS = 200;

/** A command slows down to its token's rate. A call that was refused for that has done nothing. */
async function withinRate(call: () => Promise<unknown>): Promise<unknown> {
  for (; ; await sleep(RATE_PAUSE_MS)) {
    try {
      return await call();
    } catch (error) {
      if (ForageError.from(error).reason !== 'RATE_LIMITED') throw error;
    }
  }
}

/** Closing it cancels the calls in flight, which a host would otherwise finish first, however long they take. */
class CancelingConnection extends Connection {
  readonly #closing = new AbortController();

  override to<Api extends ApiDefinition>(api: Api): ApiClient<Api> {
    const { signal } = this.#closing;
    setMaxListeners(Infinity, signal);
    const methods = Object.entries(super.to(api) as Record<string, Method>).map(
      ([name, method]): [string, Method] => [
        name,
        // Not as a ForageError, which a command might print as one request's answer.
        (request, options) =>
          withinRate(() => method(request, { signal, ...options })).finally(() => signal.throwIfAborted()),
      ],
    );
    return Object.fromEntries(methods) as ApiClient<Api>;
  }

  override close(): void {
    this.#closing.abort();
    super.close();
  }
}

export function toServer(address: string): Target {
  const forage = new CancelingConnection(address, clientAccess(readConfig(CLIENT_SETTINGS)));
  return { forage, close: async () => forage.close(), explain: (error) => error };
}

/** @param startHost By default in this thread. */
export async function toDataFolder(
  data: string | undefined,
  mayCreate: boolean,
  onOutage: (error: Error) => void,
  startHost?: StartHost,
): Promise<Target> {
  const { config, explain } = dataFolder(data, mayCreate);
  const host = await (startHost ?? (await import('./hosts.ts')).startHostForCommand)(config, onOutage);
  // The host cannot vanish while this process lives, and a long write may keep it from answering a ping.
  const forage = new CancelingConnection(host.address, { channelOptions: { 'grpc.keepalive_time_ms': -1 } });
  return { forage, close: () => (forage.close(), host.close()), explain };
}

import { setFlagsFromString } from 'node:v8';
import { ForageError } from '@forage/api';
import { PLATFORM_SETTINGS, type PlatformConfig, readConfig } from '@forage/platform';
import { type Host, startHost } from '@forage/platform/host';
import { commandModules, loadHttp, type Role, serverModules } from './roles.ts';

export type StartHost = (
  config: PlatformConfig,
  onOutage: (error: Error) => void,
) => Promise<Pick<Host, 'address' | 'close'>>;

/** Every service in this process, on a data folder, for as long as one command takes. */
export async function startHostForCommand(
  config: PlatformConfig,
  onOutage: (error: ForageError) => void,
): Promise<Host> {
  const onProgress = (line: string): void => void process.stderr.write(`${line}\n`);
  limitGarbage();
  return startHost({
    role: 'all',
    config,
    modules: await commandModules(),
    command: { onProgress, onOutage },
  });
}

/** On a large machine V8 lets garbage grow to four times the live heap, which would dwarf every memory setting. */
function limitGarbage(): void {
  setFlagsFromString('--heap-growing-percent=50');
}

export type ServerOverrides = Partial<PlatformConfig> & { httpPort?: number };

export interface Server extends Host {
  /** Only the roles `all` and `gateway` serve HTTP. */
  mapUrl?: string;
}

export async function startServer(role: Role, { httpPort, ...overrides }: ServerOverrides): Promise<Server> {
  const config = readConfig(PLATFORM_SETTINGS, overrides);
  const stateless = role === 'gateway';
  if (role !== 'all' && !stateless && !(config.mongodbUrl && config.kafkaBrokers)) {
    const message = `Set FORAGE_MONGODB_URL and FORAGE_KAFKA_BROKERS to run ${role} on its own.`;
    throw new ForageError('INVALID_ARGUMENT', 'INVALID_CONFIG', message);
  }
  if (overrides.data && config.mongodbUrl) {
    throw new ForageError(
      'INVALID_ARGUMENT',
      'INVALID_CONFIG',
      'Give --data or FORAGE_MONGODB_URL, not both.',
    );
  }
  limitGarbage();
  const modules = await serverModules(role);
  if (role !== 'all' && role !== 'gateway') return startHost({ role, modules, config });

  const { HttpModule, HttpController, HTTP_SETTINGS } = await loadHttp();
  const settings = readConfig(HTTP_SETTINGS, { httpPort });
  const host = await startHost({ role, modules: [...modules, HttpModule], config, stateless });
  try {
    return { ...host, mapUrl: await host.get(HttpController).listen(settings, host.address) };
  } catch (error) {
    await host.close();
    throw error;
  }
}

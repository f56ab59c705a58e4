import { missingPrograms } from './install.ts';
import { NATIVE } from './native.ts';
import { succeeds } from './processes.ts';
import type { Runtime } from './server.ts';

/** Says what to install so that Kafka and MongoDB can run here. */
export class NoRuntimeError extends Error {}

let chosen: Promise<Runtime> | undefined;

/** Docker where it answers, and otherwise native servers. FORAGE_LOCAL_SERVERS, `docker` or `native`, decides instead. */
export function findRuntime(): Promise<Runtime> {
  return (chosen ??= choose(process.env.FORAGE_LOCAL_SERVERS || undefined));
}

async function choose(wish: string | undefined): Promise<Runtime> {
  if (wish && wish !== 'docker' && wish !== 'native')
    throw new Error('Set FORAGE_LOCAL_SERVERS to docker or native, or leave it unset.');
  if (wish !== 'native' && (await succeeds('docker', 'info'))) return (await import('./docker.ts')).DOCKER;
  if (wish === 'docker') throw new NoRuntimeError('Kafka and MongoDB cannot run here: start Docker.');

  const missing = await missingPrograms();
  if (missing.length === 0) return NATIVE;
  const remedy = `${wish ? '' : 'start Docker, or '}install ${new Intl.ListFormat('en').format(missing)}`;
  throw new NoRuntimeError(`Kafka and MongoDB cannot run here: ${remedy}.`);
}

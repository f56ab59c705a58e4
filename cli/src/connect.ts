import { constants } from 'node:os';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { Progress } from './terminal/progress.ts';

/** The options that every command takes. */
export interface GlobalOptions {
  data?: string;
  server?: string;
  json?: boolean;
}

/** Adds a task for when a command ends, by Ctrl-C too. It can still make calls, and must not fail. */
export type BeforeClose = (task: () => Promise<void>) => void;

const CREATING_COMMANDS = ['import', 'demo', 'restore', 'apply'];
/** These have as much to compute as the services do. */
const BUSY_COMMANDS = ['import', 'photos'];

/** A command's action, run by `withForage`. */
export function connected<Options>(
  run: (
    forage: Connection,
    options: Options & GlobalOptions,
    operands: string[],
    beforeClose: BeforeClose,
  ) => Promise<void>,
  whenInterrupted?: string,
): (this: Command) => Promise<void> {
  return function () {
    return withForage(
      this,
      (forage, beforeClose) => run(forage, this.optsWithGlobals(), this.args, beforeClose),
      whenInterrupted,
    );
  };
}

/**
 * Runs work against `--server` or else against a host in this process. Either way it speaks gRPC.
 * The client and the host are loaded only here, which keeps `forage --help` quick.
 *
 * Ctrl-C cancels the work's calls, closes the host and ends the process, whatever else the work waits for.
 * @param whenInterrupted Tells the user what that leaves undone.
 */
export async function withForage<Result>(
  command: Command,
  work: (forage: Connection, beforeClose: BeforeClose) => Promise<Result>,
  whenInterrupted?: string,
): Promise<Result> {
  const options = command.optsWithGlobals<GlobalOptions & { dryRun?: boolean }>();
  const server = serverOf(options);
  const mayCreate = CREATING_COMMANDS.includes(command.name()) && !options.dryRun;
  const startHost =
    !server && BUSY_COMMANDS.includes(command.name())
      ? (await import('./host-thread.ts')).hostThread()
      : undefined;
  const { toDataFolder, toServer } = await import('./targets.ts');

  let giveUp!: (cause: Error) => void;
  const givenUp = new Promise<never>((_, reject) => (giveUp = reject));
  // It may come while the host is still starting.
  givenUp.catch(() => {});
  let exitCode: number | undefined;
  const stopListening = onStopSignal((signal) => {
    // Also for the exit that follows when Ctrl-C has ended a pipe's reader.
    process.exitCode = exitCode = 128 + constants.signals[signal];
    giveUp(new Error(signal));
  });

  // After an outage in the background, such as a full disk, a server would wait. A command ends.
  const { forage, close, explain } = server
    ? toServer(server)
    : await toDataFolder(options.data, mayCreate, giveUp, startHost);
  const lastTasks: (() => Promise<void>)[] = [];
  try {
    return await Promise.race([givenUp, work(forage, (task) => lastTasks.push(task))]);
  } catch (error) {
    throw explain(error);
  } finally {
    for (const task of lastTasks) await task();
    await close();
    stopListening();
    if (exitCode) exitWith(exitCode, whenInterrupted);
  }
}

function exitWith(code: number, lastLine: string | undefined): never {
  if (lastLine) new Progress().log(lastLine);
  else new Progress().clear();
  process.exit(code);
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

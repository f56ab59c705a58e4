import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Connection } from '@forage/api/client';
import { ENTRY_POINT } from './command.ts';
import { type Usage, usageOf } from './usage.ts';

export interface Server {
  address: string;
  connection: Connection;
  mapUrl: string;
  /** Runs a command of the built CLI against the server. */
  run: (...args: string[]) => void;
  /** The sum of a metric over its labels. */
  metric: (name: string) => Promise<number>;
  usage: () => Usage;
  stop: () => Promise<void>;
}

/** `forage serve`, in a process of its own. Resolves once it is ready. */
export async function startServer(data: string, env: Record<string, string> = {}): Promise<Server> {
  const options = ['--port=0', '--http-port=0', '--metrics-port=0', '--json', `--data=${data}`];
  const child = spawn(process.execPath, [ENTRY_POINT, 'serve', ...options], {
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, ...env },
  });
  const closed = once(child, 'close');
  const [line] = (await once(createInterface({ input: child.stdout }), 'line')) as [string];
  const { address, mapUrl, metricsUrl } = JSON.parse(line) as Record<string, string>;
  if (!address) throw new Error(`The server did not start: ${line}`);
  const connection = new Connection(address);
  return {
    address,
    connection,
    mapUrl,
    run: (...args) =>
      void execFileSync(process.execPath, [ENTRY_POINT, ...args, '--server', address], { stdio: 'pipe' }),
    async metric(name) {
      const metrics = await (await fetch(metricsUrl)).text();
      const samples = metrics.matchAll(new RegExp(`^${name}\\b.* (\\S+)$`, 'gm'));
      return [...samples].reduce((sum, [, value]) => sum + Number(value), 0);
    },
    usage: () => usageOf(child.pid!),
    async stop() {
      connection.close();
      child.kill();
      await closed;
    },
  };
}

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Connection } from '@forage/api/client';
import { ENTRY_POINT } from './command.ts';

export interface Server {
  connection: Connection;
  mapUrl: string;
  /** Runs a command of the built CLI against the server. */
  run(...args: string[]): void;
  /** All that the server's process has used so far. */
  cpuMs(): Promise<number>;
  stop(): Promise<void>;
}

/** `forage serve`, in a process of its own. */
export async function startServer(data: string): Promise<Server> {
  const options = ['--port', '0', '--metrics-port', '0', '--json', '--data', data];
  const child = spawn(process.execPath, [ENTRY_POINT, 'serve', ...options], {
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, FORAGE_PLANNER_MAX_EFFORT: '100' },
  });
  const [line] = (await once(createInterface({ input: child.stdout }), 'line')) as [string];
  const { address, mapUrl, metricsUrl } = JSON.parse(line) as Record<string, string>;
  const connection = new Connection(address);
  return {
    connection,
    mapUrl,
    run: (...args) =>
      void execFileSync(process.execPath, [ENTRY_POINT, ...args, '--server', address], { stdio: 'pipe' }),
    async cpuMs() {
      const metrics = await (await fetch(metricsUrl)).text();
      return 1000 * Number(/^process_cpu_seconds_total (\S+)/m.exec(metrics)?.[1]);
    },
    async stop() {
      connection.close();
      child.kill();
      await once(child, 'close');
    },
  };
}

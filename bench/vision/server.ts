import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Connection } from '@forage/api/client';

export const ENTRY_POINT = fileURLToPath(new URL('../../dist/forage.js', import.meta.url));

export interface WatchedServer {
  address: string;
  connection: Connection;
  /** The sum of a metric over its labels. */
  metric: (name: string) => Promise<number>;
  stop: () => Promise<unknown>;
}

export async function launchServer(data: string): Promise<WatchedServer> {
  const command = [ENTRY_POINT, 'serve', '--port=0', '--metrics-port=0', '--json', `--data=${data}`];
  const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = (await once(createInterface({ input: child.stdout }), 'line')) as [string];
  const { address, metricsUrl } = JSON.parse(line) as Record<string, string>;
  const connection = new Connection(address);
  return {
    address,
    connection,
    async metric(name) {
      const samples = (await (await fetch(metricsUrl)).text()).matchAll(
        new RegExp(`^${name}\\b.* (\\S+)$`, 'gm'),
      );
      return [...samples].reduce((sum, [, value]) => sum + Number(value), 0);
    },
    stop() {
      connection.close();
      child.kill();
      return once(child, 'close');
    },
  };
}

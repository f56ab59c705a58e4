import { type Command, Option } from 'commander';
import { type GlobalOptions, onStopSignal } from '../connect.ts';
import { parseCount } from '../option-values.ts';
import { type Role, ROLES } from '../roles.ts';
import { print } from '../terminal/output.ts';

export interface ServeOptions extends GlobalOptions {
  role: Role;
  port?: number;
  metricsPort?: number;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run every service in this process, or one service of a cluster, until stopped')
    .addOption(new Option('--role <name>', 'what to run').choices(Object.keys(ROLES)).default('all'))
    .option('--port <n>', 'the gRPC port; 0 takes a free one (default: 50051)', parseCount)
    .option('--metrics-port <n>', 'serve /metrics over HTTP on this port', parseCount)
    .action((_, command: Command) => serve(command.optsWithGlobals()));
}

export async function serve({ role, data, port, metricsPort, json }: ServeOptions): Promise<void> {
  // A service that still waits for its store has nothing to drain.
  const stopListening = onStopSignal(() => process.exit());
  const { startServer } = await import('../hosts.ts');
  const host = await startServer(role, { data, port, metricsPort }).finally(stopListening);
  const stopped = new Promise(onStopSignal);

  const { address, healthAddress, metricsUrl } = host;
  const lines = Object.entries({ gRPC: address, Health: healthAddress, Metrics: metricsUrl })
    .filter(([, where]) => where)
    .map(([name, where]) => name.padEnd(9) + where!);
  await print(json ? JSON.stringify({ address, healthAddress, metricsUrl }) : lines.join('\n'));
  await stopped;
  await host.close();
}

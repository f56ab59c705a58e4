import { type Command, Option } from 'commander';
import { type GlobalOptions, onStopSignal } from '../connect.ts';
import type { Server, ServerOverrides } from '../hosts.ts';
import { parseCount, within } from '../option-values.ts';
import { type Role, ROLES } from '../roles.ts';
import { print } from '../terminal/output.ts';

interface ServeOptions extends GlobalOptions {
  role: Role;
  port?: number;
  httpPort?: number;
  metricsPort?: number;
}

const parsePort = within(0, 65_535, parseCount);

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run every service in this process, or one service of a cluster, until stopped')
    .addOption(new Option('--role <name>', 'what to run').choices(Object.keys(ROLES)).default('all'))
    .option('--port <n>', 'the gRPC port; 0 takes a free one (default: 50051)', parsePort)
    .option(
      '--http-port <n>',
      'the port of the map and the HTTP API (default: 8080 if it is free)',
      parsePort,
    )
    .option('--metrics-port <n>', 'serve /metrics over HTTP on this port', parsePort)
    .action((_, command: Command) => serve(command.optsWithGlobals()));
}

async function serve({ role, data, port, httpPort, metricsPort, json }: ServeOptions): Promise<void> {
  await runServer(
    role,
    { data, port, httpPort, metricsPort },
    ({ address, mapUrl, healthAddress, metricsUrl }) => {
      if (json) return JSON.stringify({ address, mapUrl, healthAddress, metricsUrl });
      return Object.entries({ gRPC: address, Map: mapUrl, Health: healthAddress, Metrics: metricsUrl })
        .filter(([, where]) => where)
        .map(([name, where]) => name.padEnd(9) + where!)
        .join('\n');
    },
  );
}

/** Starts a server, prints its announcement, and returns once a signal has stopped it. */
export async function runServer(
  role: Role,
  overrides: ServerOverrides,
  announce: (server: Server) => string,
): Promise<void> {
  // A service that still waits for its store has nothing to drain.
  const stopListening = onStopSignal(() => process.exit());
  const { startServer } = await import('../hosts.ts');
  const server = await startServer(role, overrides).finally(stopListening);
  const stopped = new Promise(onStopSignal);
  await print(announce(server));
  await stopped;
  await server.close();
}

import type { Command } from 'commander';
import { type GlobalOptions, onStopSignal } from '../connect.ts';
import { parseCount } from '../option-values.ts';
import { print } from '../terminal/output.ts';

interface ServeOptions extends GlobalOptions {
  port?: number;
  metricsPort?: number;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run every service in this process, on loopback, until stopped')
    .option('--port <n>', 'the gRPC port; 0 takes a free one (default: 50051)', parseCount)
    .option('--metrics-port <n>', 'serve /metrics over HTTP on this port', parseCount)
    .action((_, command: Command) => serve(command.optsWithGlobals()));
}

async function serve({ data, port, metricsPort, json }: ServeOptions): Promise<void> {
  const { startEmbeddedHost } = await import('../embedded-host.ts');
  const host = await startEmbeddedHost({ data, port, metricsPort, resident: true });
  const stopped = new Promise(onStopSignal);
  const { address, metricsUrl } = host;
  const lines = [`gRPC     ${address}`, ...(metricsUrl ? [`Metrics  ${metricsUrl}`] : [])];
  await print(json ? JSON.stringify({ address, metricsUrl }) : lines.join('\n'));
  await stopped;
  await host.close();
}

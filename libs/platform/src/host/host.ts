import type { AddressInfo } from 'node:net';
import { ForageError } from '@forage/api';
import { Connection } from '@forage/api/client';
import { logVerbosity, setLogVerbosity } from '@grpc/grpc-js';
import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { MicroserviceOptions } from '@nestjs/microservices';
import { Registry } from 'prom-client';
import { openBus, openStore } from '../adapters/index.ts';
import type { PlatformConfig } from '../config.ts';
import { createLogger } from '../logger.ts';
import { ErrorFilter } from './error-filter.ts';
import { grpcMetrics } from './grpc-metrics.ts';
import { GrpcTransport } from './grpc-transport.ts';
import { Peers } from './peers.ts';
import { PlatformModule } from './platform.module.ts';
import { apisOf } from './serves.ts';

const LOOPBACK = '127.0.0.1';

export interface Host {
  /** HOST:PORT of the gRPC server. */
  address: string;
  metricsUrl: string | undefined;
  /** Finishes the calls in flight, hands back running stages, and closes the store. */
  close(): Promise<void>;
}

class RootModule {}

/** Runs service modules in this process, behind one gRPC server. */
export async function startHost(services: Type[], config: PlatformConfig): Promise<Host> {
  // grpc-js would print what it also reports to us, and not as JSON.
  setLogVerbosity(logVerbosity.NONE);
  const logger = createLogger(config);
  const metrics = new Registry();
  const store = await openStore(config);
  const bus = openBus(logger);

  let self: Connection | undefined;
  const peers = new Peers(() => self!);

  const apis = services.flatMap(apisOf);
  const transport = new GrpcTransport(apis, [grpcMetrics(metrics)]);
  const app = await NestFactory.createMicroservice<MicroserviceOptions>(
    {
      module: RootModule,
      imports: [PlatformModule.of({ config, logger, metrics, store, bus, peers }), ...services],
    },
    { strategy: transport, logger: false, abortOnError: false },
  );
  app.useGlobalFilters(new ErrorFilter(logger));

  /** Run last to first. */
  const closers: (() => unknown)[] = [
    () => store.close(),
    () => self?.close(),
    () => bus.close(),
    () => app.close(),
  ];
  const closeAll = async (): Promise<void> => {
    for (const closer of closers.toReversed()) await closer();
  };
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= closeAll());

  try {
    await app.listen();
    let metricsUrl: string | undefined;
    if (config.resident) {
      const { addHealth, addReflection, serveMetrics } = await import('./operations.ts');
      addReflection(transport.server, apis);
      const setServing = addHealth(transport.server, apis);
      setServing(true);
      closers.push(() => setServing(false));
      if (config.metricsPort !== undefined) {
        const server = await listenOn(config.metricsPort, (port) => serveMetrics(metrics, LOOPBACK, port));
        closers.unshift(() => server.close().closeAllConnections());
        metricsUrl = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/metrics`;
      }
    }
    const boundPort = await listenOn(config.port, (port) => transport.bind(`${LOOPBACK}:${port}`));
    self = new Connection(`${LOOPBACK}:${boundPort}`);
    logger.info({ port: boundPort }, 'serving');
    return { address: `${LOOPBACK}:${boundPort}`, metricsUrl, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listenOn<Result>(port: number, listen: (port: number) => Promise<Result>): Promise<Result> {
  try {
    return await listen(port);
  } catch {
    throw new ForageError(
      'UNAVAILABLE',
      'PORT_UNAVAILABLE',
      `Port ${port} is in use or not allowed; choose another.`,
    );
  }
}

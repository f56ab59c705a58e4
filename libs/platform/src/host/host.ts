import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiDefinition } from '@forage/api';
import { logVerbosity, setLogVerbosity } from '@grpc/grpc-js';
import type { INestMicroservice, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { MicroserviceOptions } from '@nestjs/microservices';
import { Registry } from 'prom-client';
import { CallLog } from '../access/call-log.ts';
import { clientAccess } from '../access/client-access.ts';
import { lockFolder, openBus, openStore } from '../adapters/index.ts';
import { createLogger } from '../logger.ts';
import type { PlatformConfig } from '../settings.ts';
import { Admission } from './admission.ts';
import { ErrorFilter } from './error-filter.ts';
import { grpcMetrics } from './grpc-metrics.ts';
import { GrpcTransport } from './grpc-transport.ts';
import { bindGrpc } from './listen.ts';
import type { Operations } from './operations.ts';
import { Peers } from './peers.ts';
import { type Platform, PlatformModule } from './platform.module.ts';
import type { HostObserver } from './providers.ts';
import { serverCredentials } from './server-credentials.ts';
import { controllersOf, type EncodedHandler } from './serves.ts';

export interface HostOptions {
  /** Names the process in traces. */
  role: string;
  modules: Type[];
  config: PlatformConfig;
  /** Opens neither the store nor the bus. */
  stateless?: boolean;
  /** Set for the host of one command, which offers no health, metrics or traces. */
  command?: HostObserver;
}

export interface Host {
  /** HOST:PORT of the gRPC server. */
  address: string;
  healthAddress: string | undefined;
  metricsUrl: string | undefined;
  /** One of the modules' providers. */
  get<Provider>(type: Type<Provider>): Provider;
  /** Turns unready, drains, finishes the calls in flight, hands back running stages, and closes the store. */
  close(): Promise<void>;
}

class RootModule {}

/** Runs service modules in this process, behind one gRPC server. */
export async function startHost({ role, modules, config, stateless, command }: HostOptions): Promise<Host> {
  // grpc-js would print what it also reports to us, and not as JSON.
  setLogVerbosity(logVerbosity.NONE);
  const logger = createLogger(config);
  const metrics = new Registry();
  const admission = new Admission(config, logger, command ? undefined : new CallLog(config, logger, metrics));
  const credentials = serverCredentials(config, logger);
  const controllers = new Map(modules.flatMap(controllersOf));
  const apis = [...controllers.keys()];
  const transport = new GrpcTransport(apis, [grpcMetrics(metrics), admission.interceptor]);

  let app: INestMicroservice;
  const hostedHere = (api: ApiDefinition): EncodedHandler | undefined =>
    controllers.has(api) ? app.get(controllers.get(api)!) : undefined;
  const peers = new Peers(config, clientAccess(config, logger), admission, hostedHere);

  /** Run last to first. */
  const closers: (() => unknown)[] = [() => peers.close()];
  const closeAll = async (): Promise<void> => {
    for (const closer of closers.toReversed()) await closer();
  };

  try {
    let operations: Operations | undefined;
    if (!command) {
      closers.push(await (await import('./trace-export.ts')).startTracing(role));
      operations = await (
        await import('./operations.ts')
      ).startOperations(transport.server, apis, metrics, config);
      closers.push(() => operations!.close());
    }
    const observer = command ?? { onProgress: (line) => logger.info(line) };
    let state: Platform['state'];
    if (!stateless) {
      const store = await openStore(config);
      // Before the first read, so that an erasure either waits for this process or is found by it.
      const lock = await lockFolder(config);
      closers.push(() => store.close().then(() => lock?.release()));
      const bus = await openBus(config, { logger, metrics, onOutage: observer.onOutage });
      closers.push(() => bus.close());
      state = { store, bus, isAlone: () => command !== undefined && (lock?.isAlone() ?? false) };
    }

    const platform = PlatformModule.of({ config, logger, observer, metrics, admission, peers, state });
    app = await NestFactory.createMicroservice<MicroserviceOptions>(
      { module: RootModule, imports: [platform, ...modules] },
      { strategy: transport, logger: false, abortOnError: false },
    );
    closers.push(() => app.close());
    await app.useGlobalFilters(new ErrorFilter(logger)).listen();

    const address = await bindGrpc(transport.server, config.host, config.port, credentials);
    operations?.setReady(true);
    logger.info({ role, address }, 'serving');
    closers.push(async () => {
      operations?.setReady(false);
      // Callers take a while to learn that this process is leaving.
      await sleep(config.drainSeconds * 1000);
    });

    let closing: Promise<void> | undefined;
    return {
      address,
      healthAddress: operations?.healthAddress,
      metricsUrl: operations?.metricsUrl,
      get: (type) => app.get(type),
      close: () => (closing ??= closeAll()),
    };
  } catch (error) {
    await closeAll();
    throw error;
  }
}

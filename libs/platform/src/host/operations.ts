// What a server offers to its operators: health, reflection and metrics.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import { FileDescriptorProtoSchema, FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import { type ApiDefinition, DESCRIPTOR_SET } from '@forage/api';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import type { PackageDefinition } from '@grpc/proto-loader';
import { ReflectionService } from '@grpc/reflection';
import { HealthImplementation } from 'grpc-health-check';
import { collectDefaultMetrics, type Registry } from 'prom-client';
import type { PlatformConfig } from '../settings.ts';
import { bindGrpc, hostAndPort, portUnavailable } from './listen.ts';

/** The health service that says SERVING for as long as the process runs, whatever its dependencies do. */
const LIVENESS = 'liveness';

export interface Operations {
  healthAddress: string | undefined;
  metricsUrl: string | undefined;
  setReady(isReady: boolean): void;
  close(): void;
}

/** The health and metrics ports open at once, so that a service that waits for its store can be watched. */
export async function startOperations(
  server: Server,
  apis: ApiDefinition[],
  metrics: Registry,
  { host, healthPort, metricsPort }: PlatformConfig,
): Promise<Operations> {
  const apiNames = apis.map(({ fullName }) => fullName);
  const health = new HealthImplementation({ [LIVENESS]: 'SERVING' });
  const probeServer = new Server({ 'grpc.enable_channelz': 0 });
  health.addToServer(server);
  health.addToServer(probeServer);
  addReflection(server, ['grpc.health.v1.Health', ...apiNames]);

  const metricsServer = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    metrics.metrics().then(
      (text) => response.writeHead(200, { 'content-type': metrics.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });

  const operations: Operations = {
    healthAddress: undefined,
    metricsUrl: undefined,
    setReady(isReady) {
      for (const name of ['', ...apiNames]) health.setStatus(name, isReady ? 'SERVING' : 'NOT_SERVING');
    },
    close() {
      probeServer.forceShutdown();
      metricsServer.close().closeAllConnections();
    },
  };
  operations.setReady(false);
  try {
    if (healthPort !== undefined) {
      operations.healthAddress = await bindGrpc(
        probeServer,
        host,
        healthPort,
        ServerCredentials.createInsecure(),
      );
    }
    if (metricsPort !== undefined) {
      // Sampling the event loop at the default 10 ms would be most of an idle service's work.
      collectDefaultMetrics({ register: metrics, eventLoopMonitoringPrecision: 100 });
      await once(metricsServer.listen(metricsPort, host), 'listening').catch(
        portUnavailable(host, metricsPort),
      );
      operations.metricsUrl = `http://${hostAndPort(host, (metricsServer.address() as AddressInfo).port)}/metrics`;
    }
  } catch (error) {
    operations.close();
    throw error;
  }
  return operations;
}

/** Reflection gets buf's descriptors. Those that proto-loader rebuilds break grpcurl. */
function addReflection(server: Server, services: string[]): void {
  const fileDescriptorProtos = fromBinary(FileDescriptorSetSchema, DESCRIPTOR_SET).file.map((file) =>
    toBinary(FileDescriptorProtoSchema, file),
  );
  const definition = { files: { fileDescriptorProtos } } as unknown as PackageDefinition;
  new ReflectionService(definition, { services }).addToServer(server);
}

// What a resident host offers to its operators: health, reflection and metrics.
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import { FileDescriptorProtoSchema, FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import { type ApiDefinition, DESCRIPTOR_SET } from '@forage/api';
import type { Server } from '@grpc/grpc-js';
import type { PackageDefinition } from '@grpc/proto-loader';
import { ReflectionService } from '@grpc/reflection';
import { HealthImplementation } from 'grpc-health-check';
import { collectDefaultMetrics, type Registry } from 'prom-client';

/** Adds `grpc.health.v1.Health`, and returns the function that sets what it reports. */
export function addHealth(server: Server, apis: ApiDefinition[]): (serving: boolean) => void {
  const health = new HealthImplementation();
  health.addToServer(server);
  return (serving) => {
    for (const name of ['', ...apis.map(({ fullName }) => fullName)]) {
      health.setStatus(name, serving ? 'SERVING' : 'NOT_SERVING');
    }
  };
}

/** Reflection gets buf's descriptors. Those that proto-loader rebuilds break grpcurl. */
export function addReflection(server: Server, apis: ApiDefinition[]): void {
  const fileDescriptorProtos = fromBinary(FileDescriptorSetSchema, DESCRIPTOR_SET).file.map((file) =>
    toBinary(FileDescriptorProtoSchema, file),
  );
  const services = ['grpc.health.v1.Health', ...apis.map(({ fullName }) => fullName)];
  const definition = { files: { fileDescriptorProtos } } as unknown as PackageDefinition;
  new ReflectionService(definition, { services }).addToServer(server);
}

export async function serveMetrics(metrics: Registry, host: string, port: number): Promise<HttpServer> {
  collectDefaultMetrics({ register: metrics });
  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    metrics.metrics().then(
      (text) => response.writeHead(200, { 'content-type': metrics.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening');
  return server;
}

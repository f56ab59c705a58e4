import { type ApiDefinition, asBuffer, MAX_REQUEST_BYTES, methodPath } from '@forage/api';
import { Server, type ServerInterceptor, type ServiceDefinition } from '@grpc/grpc-js';
import { ServerGrpc } from '@nestjs/microservices';

const MAX_CONNECTION_AGE_MS = 300_000;

/** Nest's gRPC transport on a server that is bound last, so that no call finds a method still missing. */
export class GrpcTransport extends ServerGrpc {
  readonly server: Server;

  constructor(apis: ApiDefinition[], interceptors: ServerInterceptor[]) {
    const packageDefinition = Object.fromEntries(apis.map((api) => [api.fullName, toServiceDefinition(api)]));
    super({ package: apis.length > 0 ? ['forage.v1'] : [], packageDefinition, gracefulShutdown: true });
    this.server = new Server({
      interceptors,
      'grpc.max_receive_message_length': MAX_REQUEST_BYTES,
      'grpc.enable_channelz': 0,
      // A client that balances its own calls looks for new replicas only when a connection ends.
      'grpc.max_connection_age_ms': MAX_CONNECTION_AGE_MS,
    });
  }

  override async createClient(): Promise<Server> {
    return this.server;
  }
}

/** Bytes both ways: `Serves` has ts-proto's codecs. Through proto-loader's, a Date silently goes out as 1970. */
function toServiceDefinition(api: ApiDefinition): ServiceDefinition {
  const entries = Object.values(api.methods).map(({ name }) => [
    name,
    {
      path: methodPath(api, name),
      requestStream: false,
      responseStream: false,
      requestDeserialize: asBuffer,
      responseSerialize: asBuffer,
    },
  ]);
  return Object.fromEntries(entries) as ServiceDefinition;
}

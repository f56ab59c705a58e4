import { promisify } from 'node:util';
import { type ApiDefinition, encode, ForageError, MAX_REQUEST_BYTES, type MessageType } from '@forage/api';
import { Server, ServerCredentials, type ServerInterceptor, type ServiceDefinition } from '@grpc/grpc-js';
import { ServerGrpc } from '@nestjs/microservices';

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
    });
  }

  override async createClient(): Promise<Server> {
    return this.server;
  }

  /** Starts accepting calls, and returns the port. */
  bind(address: string): Promise<number> {
    return promisify(this.server.bindAsync.bind(this.server))(address, ServerCredentials.createInsecure());
  }
}

/** With ts-proto's codecs: through proto-loader's, a Date silently goes out as 1970. */
function toServiceDefinition({ fullName, methods }: ApiDefinition): ServiceDefinition {
  const entries = Object.values(methods).map(({ name, requestType, responseType }) => [
    name,
    {
      path: `/${fullName}/${name}`,
      requestStream: false,
      responseStream: false,
      requestSerialize: (request: unknown) => encode(requestType, request),
      requestDeserialize: (bytes: Buffer) => decodeRequest(requestType, bytes),
      responseSerialize: (response: unknown) => encode(responseType, response),
      responseDeserialize: (bytes: Buffer) => responseType.decode(bytes),
    },
  ]);
  return Object.fromEntries(entries) as ServiceDefinition;
}

/** The error is passed on as the request, for `Serves` to throw. Thrown here, grpc-js would call it INTERNAL. */
function decodeRequest(type: MessageType<unknown>, bytes: Buffer): unknown {
  try {
    return type.decode(bytes);
  } catch (error) {
    const message = `Send a well-formed ${type.$type} (${(error as Error).message}).`;
    return new ForageError('INVALID_ARGUMENT', 'MALFORMED_REQUEST', message);
  }
}

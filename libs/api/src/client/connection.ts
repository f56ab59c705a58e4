import { Client, credentials, Metadata, type ServiceError } from '@grpc/grpc-js';
import { ForageError, STATUS_TRAILER } from '../errors.ts';
import {
  type ApiDefinition,
  encode,
  type Fields,
  type MethodDefinition,
  type RequestOf,
  type ResponseOf,
} from '../messages.ts';

export interface CallOptions {
  /** The call fails with DEADLINE_EXCEEDED after this long. */
  timeoutMs?: number;
}

/** A gRPC service's methods as async functions. They reject with a ForageError. */
export type ApiClient<Api extends ApiDefinition> = {
  [Name in keyof Api['methods']]: (
    request: Fields<RequestOf<Api['methods'][Name]>>,
    options?: CallOptions,
  ) => Promise<ResponseOf<Api['methods'][Name]>>;
};

/** One channel to a Forage address. */
export class Connection {
  readonly #client: Client;

  constructor(address: string) {
    this.#client = new Client(address, credentials.createInsecure(), {
      'grpc.max_receive_message_length': -1,
      'grpc.enable_channelz': 0,
    });
  }

  /** For example `connection.to(SiteServiceDefinition).getSite({ siteId })`. */
  to<Api extends ApiDefinition>(api: Api): ApiClient<Api> {
    const methods = Object.entries(api.methods).map(([name, method]) => [
      name,
      (request: unknown, options: CallOptions = {}) => this.#call(api, method, request, options),
    ]);
    return Object.fromEntries(methods) as ApiClient<Api>;
  }

  close(): void {
    this.#client.close();
  }

  #call(
    api: ApiDefinition,
    method: MethodDefinition,
    request: unknown,
    options: CallOptions,
  ): Promise<unknown> {
    const { name, requestType, responseType } = method;
    return new Promise((resolve, reject) => {
      this.#client.makeUnaryRequest(
        `/${api.fullName}/${name}`,
        (message: unknown) => encode(requestType, message),
        (bytes) => responseType.decode(bytes),
        requestType.create(request as Fields<unknown>),
        new Metadata(),
        { deadline: Date.now() + (options.timeoutMs ?? Infinity) },
        (error, response) => (error ? reject(toForageError(error)) : resolve(response)),
      );
    });
  }
}

function toForageError({ code, details, metadata }: ServiceError): ForageError {
  return ForageError.fromStatus(code, details, metadata.get(STATUS_TRAILER)[0] as Buffer | undefined);
}

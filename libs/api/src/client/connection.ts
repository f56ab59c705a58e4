import { type ChannelOptions, Client, credentials, Metadata, type ServiceError } from '@grpc/grpc-js';
import { ForageError, STATUS_TRAILER } from '../errors.ts';
import {
  type ApiDefinition,
  asBuffer,
  encode,
  type Fields,
  type RequestOf,
  type ResponseOf,
} from '../messages.ts';
import { methodPath } from '../routes.ts';
import { isLocalTarget } from './loopback.ts';

/** PEM text. Without `ca`, the system's authorities are trusted. */
export interface TlsFiles {
  ca?: Buffer | undefined;
  cert?: Buffer | undefined;
  key?: Buffer | undefined;
}

/** `headers` and `tls` are asked at every call, so that tokens and certificates can rotate. */
export interface ConnectionOptions {
  /** Such as `{ authorization: 'Bearer …' }`. */
  headers?: () => Record<string, string>;
  /** Turns TLS on. Return the same object until the files change. */
  tls?: (() => TlsFiles) | undefined;
  /** Replace Forage's own choices of grpc-js's channel options. */
  channelOptions?: ChannelOptions;
}

export interface CallOptions {
  /** The call fails with DEADLINE_EXCEEDED after this long. */
  timeoutMs?: number;
  /** Cancels the call. */
  signal?: AbortSignal;
  /** Replace the connection's headers of the same names. */
  headers?: Record<string, string>;
}

/** A gRPC service's methods as async functions. They reject with a ForageError. */
export type ApiClient<Api extends ApiDefinition> = {
  [Name in keyof Api['methods']]: (
    request: Fields<RequestOf<Api['methods'][Name]>>,
    options?: CallOptions,
  ) => Promise<ResponseOf<Api['methods'][Name]>>;
};

const RETRY_POLICY = {
  maxAttempts: 4,
  initialBackoff: '0.05s',
  maxBackoff: '1s',
  backoffMultiplier: 3,
  retryableStatusCodes: ['UNAVAILABLE'],
};

const CHANNEL_OPTIONS: ChannelOptions = {
  'grpc.max_receive_message_length': -1,
  // A page of a list arrives whole while the client is busy with the one before.
  'grpc-node.flow_control_window': 2 ** 20,
  'grpc.enable_channelz': 0,
  // An address that has gone silent is dropped within the sum of these. A busy server may be slow to answer a ping.
  'grpc.keepalive_time_ms': 5000,
  'grpc.keepalive_timeout_ms': 10_000,
  'grpc.keepalive_permit_without_calls': 1,
  'grpc.initial_reconnect_backoff_ms': 200,
  'grpc.max_reconnect_backoff_ms': 1000,
  'grpc.dns_min_time_between_resolutions_ms': 2000,
  'grpc.service_config_disable_resolution': 1,
  'grpc.service_config': JSON.stringify({
    loadBalancingConfig: [{ round_robin: {} }],
    methodConfig: [
      { name: [{}], retryPolicy: RETRY_POLICY },
      // The one method that does more when it is sent twice.
      { name: [{ service: 'forage.v1.BuildService', method: 'RollBackSite' }] },
    ],
  }),
};

/** Lets the calls on a replaced channel finish. */
const RETIRE_AFTER_MS = 60_000;

/** Makes a call to one of a service's methods, with the request and the response encoded. */
export type Send = (name: string, request: Uint8Array, options: CallOptions) => Promise<Uint8Array>;

export function apiClient<Api extends ApiDefinition>(api: Api, send: Send): ApiClient<Api> {
  const methods = Object.entries(api.methods).map(([name, { requestType, responseType }]) => [
    name,
    // Only the bytes are held during the call: what a call refers to outlives it until a full garbage collection.
    (request: Fields<unknown>, options: CallOptions = {}) =>
      new Promise<Uint8Array>((resolve) =>
        resolve(send(name, encode(requestType, requestType.create(request)), options)),
      ).then((response) => responseType.decode(response)),
  ]);
  return Object.fromEntries(methods) as ApiClient<Api>;
}

/** A channel to Forage. It spreads calls over all of a name's addresses, and retries when one is unavailable. */
export class Connection {
  #channel: { client: Client; tls: TlsFiles | undefined } | undefined;

  constructor(
    private readonly address: string,
    private readonly options: ConnectionOptions = {},
  ) {}

  /** For example `connection.to(SiteServiceDefinition).getSite({ siteId })`. */
  to<Api extends ApiDefinition>(api: Api): ApiClient<Api> {
    return apiClient(api, this.sender(api));
  }

  /** For passing calls on without decoding them. */
  sender(api: ApiDefinition): Send {
    return (name, request, options) => this.#call(methodPath(api, api.methods[name].name), request, options);
  }

  close(): void {
    this.#channel?.client.close();
  }

  #client(): Client {
    const tls = this.options.tls?.();
    if (this.#channel && this.#channel.tls === tls) return this.#channel.client;
    const retired = this.#channel?.client;
    if (retired) setTimeout(() => retired.close(), RETIRE_AFTER_MS).unref();
    const secured = tls ? credentials.createSsl(tls.ca, tls.key, tls.cert) : credentials.createInsecure();
    const client = new Client(this.address, secured, {
      ...CHANNEL_OPTIONS,
      'grpc.enable_http_proxy': isLocalTarget(this.address) ? 0 : 1,
      ...this.options.channelOptions,
    });
    this.#channel = { client, tls };
    return client;
  }

  #call(path: string, request: Uint8Array, options: CallOptions): Promise<Uint8Array> {
    const { timeoutMs = Infinity, signal, headers } = options;
    return new Promise((resolve, reject) => {
      const metadata = new Metadata();
      for (const [name, value] of Object.entries({ ...this.options.headers?.(), ...headers }))
        metadata.set(name, value);
      const cancel = (): void => call.cancel();
      const call = this.#client().makeUnaryRequest(
        path,
        asBuffer,
        asBuffer,
        request,
        metadata,
        { deadline: Date.now() + timeoutMs },
        (error, response) => {
          signal?.removeEventListener('abort', cancel);
          if (error) reject(toForageError(error));
          else resolve(response!);
        },
      );
      if (signal?.aborted) cancel();
      else signal?.addEventListener('abort', cancel);
    });
  }
}

function toForageError({ code, details, metadata }: ServiceError): ForageError {
  return ForageError.fromStatus(code, details, metadata.get(STATUS_TRAILER)[0] as Buffer | undefined);
}

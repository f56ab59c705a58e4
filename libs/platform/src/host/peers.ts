import { type ApiDefinition, type ApiRole, encode, ForageError, type MessageType, ROUTES } from '@forage/api';
import { type ApiClient, apiClient, Connection, type ConnectionOptions } from '@forage/api/client';
import { variableName } from '../config.ts';
import type { PlatformConfig } from '../settings.ts';
import type { Admission } from './admission.ts';
import type { Handlers } from './serves.ts';

/** Clients of the other services, wherever they run. Usable once the host is serving. */
export class Peers {
  readonly #connections = new Map<ApiRole, Connection>();

  /** @param hostedHere The controller of an API that this process serves itself. */
  constructor(
    private readonly config: PlatformConfig,
    private readonly access: ConnectionOptions,
    private readonly admission: Admission,
    private readonly hostedHere: (api: ApiDefinition) => Handlers<ApiDefinition> | undefined,
  ) {}

  to<Api extends ApiDefinition>(api: Api): ApiClient<Api> {
    const controller = this.hostedHere(api);
    if (!controller) return this.remote(api);
    return apiClient(api, async (name, request, options) => {
      const { timeoutMs = Infinity, signal = new AbortController().signal, headers } = options;
      const { requestType, responseType } = api.methods[name];
      const authorization = headers?.authorization;
      const response = await controller[name](asSent(requestType, request), {
        deadlineMs: Date.now() + timeoutMs,
        signal,
        isCancelled: () => signal.aborted,
        authorization,
        // A call that is passed on has its caller's header, if only an empty one.
        scopes: authorization === undefined ? ['read', 'service'] : this.admission.scopesOf(authorization),
      });
      return asSent(responseType, response);
    });
  }

  /** The API at its service's configured address. */
  remote<Api extends ApiDefinition>(api: Api): ApiClient<Api> {
    const { role } = ROUTES.find((route) => route.api === api)!;
    const address = this.config[`${role}Address`];
    if (!address) {
      const message = `Set ${variableName(`${role}Address`)} to the address of the ${role} service.`;
      return apiClient(api, () => Promise.reject(new ForageError('UNAVAILABLE', 'ADDRESS_NOT_SET', message)));
    }
    // A proxy that is set for downloads must not get the calls between services.
    const options = { ...this.access, channelOptions: { 'grpc.enable_http_proxy': 0 } };
    if (!this.#connections.has(role)) this.#connections.set(role, new Connection(address, options));
    return this.#connections.get(role)!.to(api);
  }

  close(): void {
    for (const connection of this.#connections.values()) connection.close();
  }
}

/** Encoding rounds each `float`, so without it one process would answer otherwise than a cluster. */
function asSent(type: MessageType<unknown>, message: unknown): unknown {
  return type.decode(encode(type, message));
}

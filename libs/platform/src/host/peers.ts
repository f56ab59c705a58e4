import { type ApiDefinition, type ApiRole, ForageError, ROUTES } from '@forage/api';
import { type ApiClient, apiClient, Connection, type ConnectionOptions, type Send } from '@forage/api/client';
import { variableName } from '../config.ts';
import type { PlatformConfig } from '../settings.ts';
import type { Admission } from './admission.ts';
import { ANSWER, type EncodedHandler } from './serves.ts';

/** Clients of the other services, wherever they run. Usable once the host is serving. */
export class Peers {
  readonly #connections = new Map<ApiRole, Connection>();

  /** @param hostedHere The controller of an API that this process serves itself. */
  constructor(
    private readonly config: PlatformConfig,
    private readonly access: ConnectionOptions,
    private readonly admission: Admission,
    private readonly hostedHere: (api: ApiDefinition) => EncodedHandler | undefined,
  ) {}

  to<Api extends ApiDefinition>(api: Api): ApiClient<Api> {
    return apiClient(api, this.sender(api));
  }

  /** Encoded even within one process. That rounds each `float`, so one process answers as a cluster does. */
  sender(api: ApiDefinition): Send {
    const controller = this.hostedHere(api);
    if (!controller) return this.remoteSender(api);
    return (name, request, options) => {
      const { timeoutMs = Infinity, signal = new AbortController().signal, headers } = options;
      return controller[ANSWER](name, request, {
        ...this.admission.admittedHere(headers),
        deadlineMs: Date.now() + timeoutMs,
        signal,
        isCancelled: () => signal.aborted,
        authorization: headers?.authorization,
      });
    };
  }

  /** The API at its service's configured address. */
  remoteSender(api: ApiDefinition): Send {
    const { role } = ROUTES.find((route) => route.api === api)!;
    const address = this.config[`${role}Address`];
    if (!address) {
      const message = `Set ${variableName(`${role}Address`)} to the address of the ${role} service.`;
      return () => Promise.reject(new ForageError('UNAVAILABLE', 'ADDRESS_NOT_SET', message));
    }
    // A proxy that is set for downloads must not get the calls between services.
    const options = { ...this.access, channelOptions: { 'grpc.enable_http_proxy': 0 } };
    if (!this.#connections.has(role)) this.#connections.set(role, new Connection(address, options));
    return this.#connections.get(role)!.sender(api);
  }

  close(): void {
    for (const connection of this.#connections.values()) connection.close();
  }
}

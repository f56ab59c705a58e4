import type { ApiDefinition } from '@forage/api';
import type { ApiClient, Connection } from '@forage/api/client';

/** Clients of the other services, wherever they run. Usable once the host is serving. */
export class Peers {
  constructor(private readonly connectionTo: (api: ApiDefinition) => Connection) {}

  to<Api extends ApiDefinition>(api: Api): ApiClient<Api> {
    return this.connectionTo(api).to(api);
  }
}

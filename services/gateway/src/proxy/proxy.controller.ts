import type { ApiDefinition } from '@forage/api';
import { type Call, type Handlers, Peers, Serves } from '@forage/platform/host';
import { Inject, type Type } from '@nestjs/common';

/** Passes each call on with its caller's own token, deadline and cancellation, so the gateway needs no rights. */
export function proxyController(api: ApiDefinition): Type {
  class ProxyController {
    constructor(@Inject(Peers) readonly peers: Peers) {}
  }
  const handlers = ProxyController.prototype as unknown as Handlers<ApiDefinition>;
  for (const name of Object.keys(api.methods)) {
    handlers[name] = function (
      this: ProxyController,
      request: unknown,
      { deadlineMs, signal, authorization = '' }: Call,
    ) {
      const options = { timeoutMs: deadlineMs - Date.now(), signal, headers: { authorization } };
      return this.peers.remote(api)[name](request as object, options);
    };
  }
  Serves(api)(ProxyController as Type);
  return ProxyController;
}

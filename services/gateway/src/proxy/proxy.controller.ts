import type { ApiDefinition } from '@forage/api';
import { ANSWER, type Call, type EncodedHandler, Peers, ServesEncoded } from '@forage/platform/host';
import { type Type } from '@nestjs/common';

/**
 * Passes each call on with its caller's own token, deadline and cancellation, so the gateway needs no rights.
 * It decodes nothing: the service checks the request.
 */
export function proxyController(api: ApiDefinition): Type {
  @ServesEncoded(api, [Peers])
  class ProxyController implements EncodedHandler {
    constructor(private readonly peers: Peers) {}

    [ANSWER](
      name: string,
      request: Uint8Array,
      { deadlineMs, signal, authorization = '' }: Call,
    ): Promise<Uint8Array> {
      const options = { timeoutMs: deadlineMs - Date.now(), signal, headers: { authorization } };
      return this.peers.remoteSender(api)(name, request, options);
    }
  }
  return ProxyController;
}

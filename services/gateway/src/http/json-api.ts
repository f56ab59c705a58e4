import type { IncomingMessage, ServerResponse } from 'node:http';
import { type ApiDefinition, ForageError, methodPath, ROUTES } from '@forage/api';
import { encodedToJson } from '@forage/api/json';
import { traced } from '@forage/platform';
import type { Admission, Peers } from '@forage/platform/host';
import { SpanKind } from '@opentelemetry/api';
import { Histogram, type Registry } from 'prom-client';
import { readRequest } from './json-request.ts';
import { jsonReply, type Reply } from './reply.ts';

interface Method {
  api: ApiDefinition;
  name: string;
}

const METHODS = new Map<string, Method>(
  ROUTES.flatMap(({ api }) =>
    Object.entries(api.methods).map(
      ([name, method]) => [methodPath(api, method.name), { api, name }] as const,
    ),
  ),
);

/** Every gRPC method at its own path, with proto3 JSON for bodies. */
export class JsonApi {
  readonly #seconds: Histogram<'method' | 'code'>;

  constructor(
    private readonly peers: Peers,
    private readonly admission: Admission,
    metrics: Registry,
  ) {
    this.#seconds = new Histogram({
      name: 'forage_http_call_seconds',
      help: 'How long calls over HTTP took, by method and gRPC code.',
      labelNames: ['method', 'code'],
      registers: [metrics],
    });
  }

  async reply(path: string, request: IncomingMessage, response: ServerResponse): Promise<Reply> {
    const method = METHODS.get(path);
    if (!method) {
      const message = 'There is no such method; use a path such as /forage.v1.PlannerService/PlanWalk.';
      throw new ForageError('NOT_FOUND', 'METHOD_NOT_FOUND', message);
    }
    if (request.method !== 'POST')
      throw new ForageError('INVALID_ARGUMENT', 'POST_REQUIRED', 'Send the request as JSON, by POST.');

    const name = path.slice(1);
    const observe = this.#seconds.startTimer({ method: name });
    try {
      const span = { name, kind: SpanKind.SERVER, headers: request.headers };
      const reply = await traced(span, () => this.#call(method, path, request, response));
      observe({ code: 'OK' });
      return reply;
    } catch (error) {
      observe({ code: ForageError.from(error).code });
      throw error;
    }
  }

  /** Passes the caller's own token on, and cancels the call when the caller leaves. */
  async #call(
    { api, name }: Method,
    path: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<Reply> {
    const { authorization = '' } = request.headers;
    const release = this.admission.admit(path, authorization);
    if (release instanceof ForageError) throw release;
    const cancellation = new AbortController();
    response.once('close', () => cancellation.abort());
    try {
      const { requestType, responseType } = api.methods[name];
      const options = { signal: cancellation.signal, headers: { authorization } };
      const answer = await this.peers.sender(api)(name, await readRequest(requestType, request), options);
      return jsonReply(encodedToJson(responseType, answer));
    } finally {
      release();
    }
  }
}

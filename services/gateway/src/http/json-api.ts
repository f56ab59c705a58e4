import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  type ApiDefinition,
  encode,
  ForageError,
  GetTileRequest,
  MapServiceDefinition,
  methodPath,
  ROUTES,
  Tile,
} from '@forage/api';
import { encodedToJson } from '@forage/api/json';
import { activeTraceId, TRACE_ID_HEADER, traced } from '@forage/platform';
import type { Admission, Peers } from '@forage/platform/host';
import { SpanKind } from '@opentelemetry/api';
import { Histogram, type Registry } from 'prom-client';
import { readRequest } from './json-request.ts';
import { jsonReply, type Reply } from './reply.ts';

interface Method {
  api: ApiDefinition;
  name: string;
}

/** Gives the encoded request, once the caller is admitted. */
type Body = () => Uint8Array | Promise<Uint8Array>;

const TILE_PATH = /^\/tiles\/([\w-]+)\/(\d{1,2})\/(\d{1,9})\/(\d{1,9})\.mvt$/;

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

    const { requestType, responseType } = method.api.methods[method.name];
    const readBody = (): Promise<Uint8Array> => readRequest(requestType, request);
    return jsonReply(encodedToJson(responseType, await this.#observed(path, request, response, readBody)));
  }

  /** GetTile at the kind of address that map programs expect. Unset for any other path. */
  async tileReply(
    path: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<Reply | undefined> {
    const [, siteId, zoom, x, y] = TILE_PATH.exec(path) ?? [];
    if (!siteId) return undefined;
    const tile = encode(GetTileRequest, { siteId, zoom: Number(zoom), x: Number(x), y: Number(y) });
    const answer = await this.#observed(
      methodPath(MapServiceDefinition, 'GetTile'),
      request,
      response,
      () => tile,
    );
    const headers = { 'content-type': 'application/vnd.mapbox-vector-tile', 'cache-control': 'no-store' };
    return { status: 200, headers, body: Tile.decode(answer).data };
  }

  async #observed(
    path: string,
    request: IncomingMessage,
    response: ServerResponse,
    body: Body,
  ): Promise<Uint8Array> {
    const name = path.slice(1);
    const observe = this.#seconds.startTimer({ method: name });
    try {
      const span = { name, kind: SpanKind.SERVER, headers: request.headers };
      const answer = await traced(span, () => this.#call(path, request, response, body));
      observe({ code: 'OK' });
      return answer;
    } catch (error) {
      observe({ code: ForageError.from(error).code });
      throw error;
    }
  }

  /** Passes the caller's own token on, and cancels the call when the caller leaves. */
  async #call(
    path: string,
    request: IncomingMessage,
    response: ServerResponse,
    body: Body,
  ): Promise<Uint8Array> {
    const { api, name } = METHODS.get(path)!;
    const { authorization = '' } = request.headers;
    response.setHeader(TRACE_ID_HEADER, activeTraceId() ?? '');
    const release = this.admission.admit(path, authorization);
    if (release instanceof ForageError) throw release;
    const cancellation = new AbortController();
    response.once('close', () => cancellation.abort());
    try {
      const options = { signal: cancellation.signal, headers: { authorization } };
      return await this.peers.sender(api)(name, await body(), options);
    } finally {
      release();
    }
  }
}

import {
  type ApiDefinition,
  checkReach,
  encode,
  GetSiteRequest,
  type RequestOf,
  type ResponseOf,
  siteOfRequest,
} from '@forage/api';
import type { ServerUnaryCall } from '@grpc/grpc-js';
import { Controller, Inject, type InjectionToken, type Type } from '@nestjs/common';
import { GrpcMethod } from '@nestjs/microservices';
import { SpanKind } from '@opentelemetry/api';
import type { LoggedCall } from '../access/call-log.ts';
import { traced } from '../tracing.ts';
import { type Admitted, takeUpAdmitted } from './admission.ts';
import { decodeRequest } from './decode-request.ts';
import type { Token, ValueOf } from './providers.ts';

const API = Symbol('api');
export const ANSWER = Symbol('answer');

/** What a handler may want to know of its call. */
export interface Call extends Admitted {
  /** In milliseconds since 1970; Infinity when the caller set none. */
  readonly deadlineMs: number;
  /** The caller has gone, or its deadline has passed. */
  isCancelled(): boolean;
  /** Aborts at that moment. */
  readonly signal: AbortSignal;
  /** The caller's `authorization` header, for passing the call on. */
  readonly authorization: string | undefined;
}

/** The methods that a controller of this gRPC service must have. */
export type Handlers<Api extends ApiDefinition, Undecoded = never> = {
  [Name in keyof Api['methods']]: (
    request: Name extends Undecoded ? Uint8Array : RequestOf<Api['methods'][Name]>,
    call: Call,
  ) => Promise<ResponseOf<Api['methods'][Name]>>;
};

/** A controller as the transport sees it. */
export interface EncodedHandler {
  [ANSWER](name: string, request: Uint8Array, call: Call): Promise<Uint8Array>;
}

type Injected<Tokens extends unknown[]> = { [Index in keyof Tokens]: ValueOf<Tokens[Index]> };

/**
 * Makes a class the controller of a gRPC service. The compiler checks that it handles every method, and that its
 * constructor takes what is injected.
 * @param undecoded A method that gets its request as bytes, to decode it in another thread. Its first
 * field is `site_id`.
 */
export function Serves<
  Api extends ApiDefinition,
  Tokens extends Token<unknown>[],
  Undecoded extends keyof Api['methods'] = never,
>(
  api: Api,
  inject: [...Tokens],
  undecoded?: Undecoded,
): (controller: new (...dependencies: Injected<Tokens>) => Handlers<Api, NoInfer<Undecoded>>) => void {
  return (controller) => {
    const handler: EncodedHandler = {
      [ANSWER](this: Handlers<ApiDefinition>, name, request, call) {
        const { name: method, requestType, responseType } = api.methods[name];
        const logged: LoggedCall = { caller: call.name, method: `${api.fullName}/${method}` };
        const answer = async (): Promise<Uint8Array> => {
          const decoded = await decodeRequest(name === undecoded ? GetSiteRequest : requestType, request);
          logged.siteId = siteOfRequest(decoded);
          logged.isDryRun = (decoded as { validateOnly?: boolean }).validateOnly === true;
          checkReach(call, name, logged.siteId);
          return encode(responseType, await this[name](name === undecoded ? request : decoded, call));
        };
        return call.log ? call.log.around(logged, answer) : answer();
      },
    };
    Object.assign(controller.prototype, handler);
    ServesEncoded(api, inject)(controller as Type);
  };
}

/** `Serves` for a controller that does not decode its requests. */
export function ServesEncoded<Tokens extends Token<unknown>[]>(
  api: ApiDefinition,
  inject: [...Tokens],
): (controller: new (...dependencies: Injected<Tokens>) => EncodedHandler) => void {
  return (controller) => {
    inject.forEach((token, index) => Inject(token as InjectionToken)(controller, undefined, index));
    for (const [name, method] of Object.entries(api.methods)) {
      const route = {
        value(this: EncodedHandler, request: Buffer, _: unknown, call: ServerUnaryCall<unknown, unknown>) {
          const headers = call.metadata.getMap();
          return traced({ name: `${api.fullName}/${method.name}`, kind: SpanKind.SERVER, headers }, () =>
            this[ANSWER](name, request, describeCall(call, headers.authorization?.toString())),
          );
        },
      };
      Object.defineProperty(controller.prototype, method.name, route);
      GrpcMethod(api.fullName, method.name)(controller.prototype as object, method.name, route);
    }
    Reflect.defineMetadata(API, api, controller);
    Controller()(controller);
  };
}

function describeCall(call: ServerUnaryCall<unknown, unknown>, authorization: string | undefined): Call {
  return {
    ...takeUpAdmitted(call.metadata),
    deadlineMs: Number(call.getDeadline()),
    authorization,
    isCancelled: () => call.cancelled,
    get signal() {
      if (call.cancelled) return AbortSignal.abort();
      const cancellation = new AbortController();
      call.once('cancelled', () => cancellation.abort());
      return cancellation.signal;
    },
  };
}

/** A Nest module's controllers, each with the gRPC service that it serves. */
export function controllersOf(module: Type): [ApiDefinition, Type<EncodedHandler>][] {
  const controllers = (Reflect.getMetadata('controllers', module) ?? []) as Type<EncodedHandler>[];
  return controllers.map((controller) => [Reflect.getMetadata(API, controller) as ApiDefinition, controller]);
}

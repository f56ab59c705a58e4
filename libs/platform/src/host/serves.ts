import { type ApiDefinition, ForageError, type RequestOf, type ResponseOf } from '@forage/api';
import type { ServerUnaryCall } from '@grpc/grpc-js';
import { Controller, type Type } from '@nestjs/common';
import { GrpcMethod } from '@nestjs/microservices';

const API = Symbol('api');

/** What a handler may want to know of its call. */
export interface Call {
  /** In milliseconds since 1970; Infinity when the caller set none. */
  readonly deadlineMs: number;
  /** The caller has gone, or its deadline has passed. */
  isCancelled(): boolean;
}

/** The methods that a controller of this gRPC service must have. */
export type Handlers<Api extends ApiDefinition> = {
  [Name in keyof Api['methods']]: (
    request: RequestOf<Api['methods'][Name]>,
    call: Call,
  ) => Promise<ResponseOf<Api['methods'][Name]>>;
};

/** Makes a class the controller of a gRPC service. The compiler checks that it handles every method. */
export function Serves<Api extends ApiDefinition>(api: Api): (controller: Type<Handlers<Api>>) => void {
  return (controller) => {
    for (const [name, method] of Object.entries(api.methods)) {
      const route = {
        value(
          this: Handlers<ApiDefinition>,
          request: unknown,
          _: unknown,
          call: ServerUnaryCall<unknown, unknown>,
        ) {
          if (request instanceof ForageError) throw request;
          return this[name](request, {
            deadlineMs: Number(call.getDeadline()),
            isCancelled: () => call.cancelled,
          });
        },
      };
      Object.defineProperty(controller.prototype, method.name, route);
      GrpcMethod(api.fullName, method.name)(controller.prototype as object, method.name, route);
    }
    Reflect.defineMetadata(API, api, controller);
    Controller()(controller);
  };
}

/** The gRPC services that a Nest module's controllers serve. */
export function apisOf(module: Type): ApiDefinition[] {
  const controllers = (Reflect.getMetadata('controllers', module) ?? []) as Type[];
  return controllers.map((controller) => Reflect.getMetadata(API, controller) as ApiDefinition);
}

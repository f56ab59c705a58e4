import { ForageError, STATUS_TRAILER } from '@forage/api';
import { Metadata, type StatusObject } from '@grpc/grpc-js';
import type { RpcExceptionFilter } from '@nestjs/common';
import { type Observable, throwError } from 'rxjs';
import type { Logger } from '../logger.ts';

export function grpcStatusOf(error: ForageError): StatusObject {
  const metadata = new Metadata();
  metadata.set(STATUS_TRAILER, error.toStatus());
  return { code: error.codeNumber, details: error.message, metadata };
}

/** Turns whatever a handler throws into a gRPC status with `google.rpc` details. */
export class ErrorFilter implements RpcExceptionFilter {
  constructor(private readonly logger: Logger) {}

  catch(thrown: unknown): Observable<never> {
    const error = ForageError.from(thrown);
    if (error !== thrown) this.logger.error({ err: thrown }, 'call crashed');
    return throwError(() => grpcStatusOf(error));
  }
}

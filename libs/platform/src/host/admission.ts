import { ForageError, OWNER, type Scope } from '@forage/api';
import { isLoopback } from '@forage/api/client';
import { type Metadata, ServerInterceptingCall, type ServerInterceptor } from '@grpc/grpc-js';
import { Tokens } from '../access/tokens.ts';
import type { Logger } from '../logger.ts';
import type { PlatformConfig } from '../settings.ts';
import { grpcStatusOf } from './error-filter.ts';

/** By the headers of each admitted call, which grpc-js hands on to its handler. */
const ADMITTED_SCOPES = new WeakMap<Metadata, readonly Scope[]>();

export function admittedScopes(headers: Metadata): readonly Scope[] {
  return ADMITTED_SCOPES.get(headers) ?? [];
}

/** Decides whether a call may begin, whichever way it arrives. */
export class Admission {
  readonly #tokens: Tokens | undefined;
  readonly #maxCalls: number;
  #callCount = 0;

  constructor({ host, tokensFile, maxCallsInFlight }: PlatformConfig, logger: Logger) {
    if (!tokensFile && !isLoopback(host)) {
      const message = `Set FORAGE_TOKENS_FILE to listen on ${host}; without tokens Forage listens only on loopback.`;
      throw new ForageError('FAILED_PRECONDITION', 'TOKENS_REQUIRED', message);
    }
    this.#tokens = tokensFile ? new Tokens(tokensFile, logger) : undefined;
    this.#maxCalls = maxCallsInFlight;
  }

  /** Returns the refusal, or the function to call, once or more, when the call has ended. */
  admit(path: string, authorization: string | undefined): ForageError | (() => void) {
    const refusal = this.#tokens?.refusal(path, authorization);
    if (refusal) return refusal;
    // An overloaded service is still a healthy one.
    if (path.startsWith('/grpc.health.')) return () => {};
    if (this.#callCount >= this.#maxCalls) {
      return new ForageError(
        'RESOURCE_EXHAUSTED',
        'OVERLOADED',
        'The service is overloaded; try again after a pause.',
      );
    }
    this.#callCount++;
    let isOpen = true;
    return () => {
      if (isOpen) this.#callCount--;
      isOpen = false;
    };
  }

  scopesOf(authorization: string | undefined): readonly Scope[] {
    return this.#tokens?.scopesOf(authorization) ?? OWNER.scopes;
  }

  /** Refuses on the headers alone, before any of the request is read. */
  readonly interceptor: ServerInterceptor = ({ path }, call) => {
    let release: (() => void) | undefined;
    return new ServerInterceptingCall(call, {
      start: (listen) =>
        listen({
          onReceiveMetadata: (metadata, proceed) => {
            const authorization = metadata.get('authorization')[0]?.toString();
            const admitted = this.admit(path, authorization);
            if (admitted instanceof ForageError) return call.sendStatus(grpcStatusOf(admitted));
            release = admitted;
            ADMITTED_SCOPES.set(metadata, this.scopesOf(authorization));
            proceed(metadata);
          },
          onCancel: () => release?.(),
        }),
      sendStatus(status, send) {
        release?.();
        send(status);
      },
    });
  };
}

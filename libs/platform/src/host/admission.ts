import { ForageError, OWNER, SITES_HEADER } from '@forage/api';
import { isLoopback } from '@forage/api/client';
import { type Metadata, ServerInterceptingCall, type ServerInterceptor } from '@grpc/grpc-js';
import { SpanKind } from '@opentelemetry/api';
import type { CallLog } from '../access/call-log.ts';
import { RateLimits } from '../access/rate-limits.ts';
import { type Caller, scopeRefusal, Tokens, unauthenticated } from '../access/tokens.ts';
import type { Logger } from '../logger.ts';
import type { PlatformConfig } from '../settings.ts';
import { activeTraceId, TRACE_ID_HEADER, traced } from '../tracing.ts';
import { grpcStatusOf } from './error-filter.ts';

// No token's name has brackets.
const WITHOUT_TOKENS: Caller = { ...OWNER, name: '(owner)' };
const THIS_PROCESS: Caller = { name: '(forage)', scopes: ['read', 'service'] };
const STRANGER: Caller = { name: '(unknown)', scopes: [], sitePatterns: [] };

type CallHeaders = Partial<Record<string, string | Buffer>>;

/** What a call is known by before its request is read. */
export interface Admitted extends Caller {
  /** The host of one command keeps none. */
  readonly log: CallLog | undefined;
}

/** By the headers of each admitted call, which grpc-js hands on to its handler. */
const ADMITTED = new WeakMap<Metadata, { admitted: Admitted; traceId?: string | undefined }>();

/** Call it within the call's span, whose trace the response will then name. */
export function takeUpAdmitted(headers: Metadata): Admitted {
  const entry = ADMITTED.get(headers)!;
  entry.traceId = activeTraceId();
  return entry.admitted;
}

/** Decides whether a call may begin, whichever way it arrives. */
export class Admission {
  readonly #tokens: Tokens | undefined;
  readonly #rates = new RateLimits();
  readonly #maxCalls: number;
  #callCount = 0;

  constructor(
    { host, tokensFile, maxCallsInFlight }: PlatformConfig,
    logger: Logger,
    readonly log?: CallLog,
  ) {
    if (!tokensFile && !isLoopback(host)) {
      const message = `Set FORAGE_TOKENS_FILE to listen on ${host}; without tokens Forage listens only on loopback.`;
      throw new ForageError('FAILED_PRECONDITION', 'TOKENS_REQUIRED', message);
    }
    this.#tokens = tokensFile ? new Tokens(tokensFile, logger) : undefined;
    this.#maxCalls = maxCallsInFlight;
  }

  /** Returns the refusal, or the function to call, once or more, when the call has ended. */
  admit(path: string, authorization: string | undefined): ForageError | (() => void) {
    const caller = this.#callerOf({ authorization });
    const admitted = this.#admit(path, caller, authorization);
    if (admitted instanceof ForageError)
      this.log?.ended({ caller: caller.name, method: path.slice(1) }, admitted);
    return admitted;
  }

  /** For a call within this process. One that is passed on has its caller's header, if only an empty one. */
  admittedHere(headers: CallHeaders = {}): Admitted {
    const own = headers.authorization === undefined ? THIS_PROCESS : undefined;
    return { ...this.#callerOf(headers, own), log: this.log };
  }

  /** Refuses on the headers alone, before any of the request is read. */
  readonly interceptor: ServerInterceptor = ({ path }, call) => {
    let release: (() => void) | undefined;
    let received: Metadata | undefined;
    // Not sent ahead of the answer: a client does not retry a call that has had its headers.
    const nameTrace = (
      sent: Metadata | null | undefined,
      traceId = received && ADMITTED.get(received)?.traceId,
    ): void => {
      if (traceId) sent?.set(TRACE_ID_HEADER, traceId);
    };
    return new ServerInterceptingCall(call, {
      start: (listen) =>
        listen({
          onReceiveMetadata: (metadata, proceed) => {
            const headers = metadata.getMap();
            const caller = this.#callerOf(headers);
            const admitted = this.#admit(path, caller, headers.authorization?.toString());
            if (admitted instanceof ForageError) {
              const method = path.slice(1);
              return void traced({ name: method, kind: SpanKind.SERVER, headers }, async () => {
                this.log?.ended({ caller: caller.name, method }, admitted);
                const status = grpcStatusOf(admitted);
                nameTrace(status.metadata, activeTraceId());
                call.sendStatus(status);
              });
            }
            release = admitted;
            received = metadata;
            ADMITTED.set(metadata, { admitted: { ...caller, log: this.log } });
            proceed(metadata);
          },
          onCancel: () => release?.(),
        }),
      sendMetadata(metadata, send) {
        nameTrace(metadata);
        send(metadata);
      },
      sendStatus(status, send) {
        release?.();
        nameTrace(status.metadata);
        send(status);
      },
    });
  };

  #admit(path: string, caller: Caller, authorization: string | undefined): ForageError | (() => void) {
    // An overloaded service is still a healthy one.
    if (path.startsWith('/grpc.health.')) return () => {};
    if (caller === STRANGER) return unauthenticated(authorization);
    const refusal = scopeRefusal(path, caller) ?? this.#rates.refusal(caller);
    if (refusal) return refusal;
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

  /** The header can only narrow a token that is for all sites, so it needs no proof. */
  #callerOf(headers: CallHeaders, known?: Caller): Caller {
    const caller =
      known ??
      (this.#tokens
        ? (this.#tokens.callerOf(headers.authorization?.toString()) ?? STRANGER)
        : WITHOUT_TOKENS);
    const limit = headers[SITES_HEADER]?.toString();
    return limit && !caller.sitePatterns ? { ...caller, sitePatterns: limit.split(',') } : caller;
  }
}

import type { Failure } from './generated/forage/v1/build.ts';
import { Code } from './generated/google/rpc/code.ts';
import { BadRequest, ErrorInfo } from './generated/google/rpc/error_details.ts';
import { Status } from './generated/google/rpc/status.ts';
import { encode, type MessageType } from './messages.ts';

export type ErrorCode = Exclude<keyof typeof Code, 'OK'>;

/** The trailer in which gRPC carries a `google.rpc.Status`. */
export const STATUS_TRAILER = 'grpc-status-details-bin';

const typeUrl = ({ $type }: MessageType<unknown>): string => `type.googleapis.com/${$type}`;

/** An error that is meant for the caller: it reaches them as it is, and without a stack trace. */
export class ForageError extends Error {
  override readonly name = 'ForageError';

  /**
   * @param reason Stable, in upper snake case, for programs to test.
   * @param message One sentence that says what to do.
   * @param field The request field at fault, as the proto spells it.
   */
  constructor(
    readonly code: ErrorCode,
    readonly reason: string,
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }

  static fromFailure({ code, reason, message }: Failure): ForageError {
    return new ForageError(code as ErrorCode, reason, message);
  }

  /** An error that the transport raised has no details, so its code stands in for the reason. */
  static fromStatus(codeNumber: number, message: string, encodedStatus?: Uint8Array): ForageError {
    const details = encodedStatus ? Status.decode(encodedStatus).details : [];
    const detail = <Message>(type: MessageType<Message>): Message | undefined => {
      const found = details.find((candidate) => candidate.typeUrl === typeUrl(type));
      return found && type.decode(found.value);
    };
    const code = Code[codeNumber] as ErrorCode;
    const field = detail(BadRequest)?.fieldViolations[0]?.field;
    return new ForageError(code, detail(ErrorInfo)?.reason ?? code, message, field);
  }

  /** Anything but a ForageError is a fault of ours. Its text belongs in the log, not in an answer. */
  static from(error: unknown): ForageError {
    if (error instanceof ForageError) return error;
    return new ForageError('INTERNAL', 'INTERNAL', "Forage hit an unexpected fault; see the service's log.");
  }

  get codeNumber(): number {
    return Code[this.code];
  }

  toFailure(): Failure {
    return { code: this.code, reason: this.reason, message: this.message };
  }

  /** As an encoded `google.rpc.Status`. */
  toStatus(): Buffer {
    const { reason, message, field } = this;
    const info = ErrorInfo.create({ reason, domain: 'forage' });
    const details = [{ typeUrl: typeUrl(ErrorInfo), value: encode(ErrorInfo, info) }];
    if (field) {
      const violations = BadRequest.create({ fieldViolations: [{ field, reason, description: message }] });
      details.push({ typeUrl: typeUrl(BadRequest), value: encode(BadRequest, violations) });
    }
    return encode(Status, { code: this.codeNumber, message, details });
  }

  toJSON(): { code: number; status: ErrorCode; reason: string; message: string; field?: string } {
    const { codeNumber, code, reason, message, field } = this;
    return { code: codeNumber, status: code, reason, message, field };
  }
}

export function invalidArgument(field: string, reason: string, message: string): ForageError {
  return new ForageError('INVALID_ARGUMENT', reason, message, field);
}

export function requestTooLarge(field?: string): ForageError {
  const message = `The request holds too much${field ? ` in "${field}"` : ''}; send less at a time.`;
  return new ForageError('RESOURCE_EXHAUSTED', 'REQUEST_TOO_LARGE', message, field);
}

/** For work that can do without what is damaged or gone. An outage, or a fault of ours, is thrown again. */
export function unlessOutage(error: unknown): undefined {
  if (!(error instanceof ForageError) || error.code === 'UNAVAILABLE') throw error;
}

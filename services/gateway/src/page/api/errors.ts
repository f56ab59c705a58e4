import { type ErrorCode, ForageError } from '@forage/api';

const UNREACHABLE = 'SERVER_UNREACHABLE';
const LASTING: ErrorCode[] = ['INVALID_ARGUMENT', 'FAILED_PRECONDITION', 'NOT_FOUND', 'PERMISSION_DENIED'];

export function unreachable(): never {
  const message = 'Forage does not answer; check your connection, and that the server is running.';
  throw new ForageError('UNAVAILABLE', UNREACHABLE, message);
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof ForageError && error.reason === UNREACHABLE;
}

/** Sending the same request again cannot mend it. */
export function isLasting({ code }: ForageError): boolean {
  return LASTING.includes(code);
}

import type { OutgoingHttpHeaders } from 'node:http';
import type { ErrorCode, ForageError } from '@forage/api';

export interface Reply {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** As google/rpc/code.proto maps them. */
const STATUS_BY_CODE: Record<ErrorCode, number> = {
  INVALID_ARGUMENT: 400,
  FAILED_PRECONDITION: 400,
  OUT_OF_RANGE: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  ALREADY_EXISTS: 409,
  ABORTED: 409,
  RESOURCE_EXHAUSTED: 429,
  CANCELLED: 499,
  UNKNOWN: 500,
  INTERNAL: 500,
  DATA_LOSS: 500,
  UNIMPLEMENTED: 501,
  UNAVAILABLE: 503,
  DEADLINE_EXCEEDED: 504,
};

/** Where HTTP has a more exact status of its own. */
const STATUS_BY_REASON: Record<string, number | undefined> = { POST_REQUIRED: 405, REQUEST_TOO_LARGE: 413 };

const HEADERS_BY_STATUS: Record<number, OutgoingHttpHeaders | undefined> = {
  401: { 'www-authenticate': 'Bearer' },
  405: { allow: 'POST' },
};

export function jsonReply(value: unknown, status = 200): Reply {
  const headers = {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    ...HEADERS_BY_STATUS[status],
  };
  return { status, headers, body: Buffer.from(JSON.stringify(value)) };
}

export function errorReply(error: ForageError): Reply {
  return jsonReply({ error }, STATUS_BY_REASON[error.reason] ?? STATUS_BY_CODE[error.code]);
}

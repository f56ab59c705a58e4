import { ForageError, type MessageType } from '@forage/api';

/** A request this short decodes to some 30 MB at worst. Most commands then never load the descriptors. */
const UNCHECKED_BYTES = 2 ** 18;

/**
 * Not left to grpc-js, which would call a malformed request INTERNAL, and whose call would keep a large one in memory
 * until a full garbage collection.
 */
export async function decodeRequest<Request>(
  type: MessageType<Request>,
  bytes: Uint8Array,
): Promise<Request> {
  const check = bytes.length > UNCHECKED_BYTES ? await import('./decoded-size.ts') : undefined;
  try {
    check?.checkDecodedSize(type, bytes);
    return type.decode(bytes);
  } catch (error) {
    if (error instanceof ForageError) throw error;
    throw malformedRequest(type, error);
  }
}

export function malformedRequest({ $type }: { $type: string }, cause: unknown): ForageError {
  const message = `Send a well-formed ${$type} (${(cause as Error).message}).`;
  return new ForageError('INVALID_ARGUMENT', 'MALFORMED_REQUEST', message);
}

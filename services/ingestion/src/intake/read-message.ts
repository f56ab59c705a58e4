import { type Failure, IntakeMessage } from '@forage/api';
import { jsonToEncoded } from '@forage/api/json';
import type { IncomingMessage } from '@forage/platform';

/** A photo with every field at its limit is far smaller. */
const MAX_MESSAGE_BYTES = 256 * 1024;
/** As a protobuf tag it would open a group, which proto3 does not have. */
const OPENING_BRACE = 0x7b;

/** A failure never quotes the message, which holds personal data. */
export function readMessage({ payload, contentType }: IncomingMessage): IntakeMessage | Failure {
  if (payload.length > MAX_MESSAGE_BYTES)
    return invalid('MESSAGE_TOO_LARGE', `Send one photo a message, in at most ${MAX_MESSAGE_BYTES} bytes.`);
  const isJson = payload[0] === OPENING_BRACE || /json/i.test(contentType);
  let message: IntakeMessage;
  try {
    // Trimming also drops a byte order mark.
    message = IntakeMessage.decode(
      isJson ? jsonToEncoded(IntakeMessage, payload.toString().trim()) : payload,
    );
  } catch (error) {
    if (!isJson) return invalid('MALFORMED_MESSAGE', 'Send an IntakeMessage as plain protobuf, or as JSON.');
    const place = /^cannot decode (?:field|message) ([\w.]+) from JSON/.exec((error as Error).message)?.[1];
    return invalid(
      'INVALID_JSON',
      `Send an IntakeMessage in JSON${place ? `; the fault is in ${place}` : ''}.`,
    );
  }
  if (!message.photo !== !message.deletion) return message;
  return invalid('PHOTO_OR_DELETION', 'Set either "photo" or "deletion".');
}

export function invalid(reason: string, message: string): Failure {
  return { code: 'INVALID_ARGUMENT', reason, message };
}

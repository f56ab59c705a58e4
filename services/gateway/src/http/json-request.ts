import type { IncomingMessage } from 'node:http';
import { type DescMessage, ScalarType } from '@bufbuild/protobuf';
import {
  ForageError,
  MAX_READING_BYTES,
  MAX_REQUEST_BYTES,
  MAX_REQUEST_DEPTH,
  type MessageType,
  requestTooLarge,
} from '@forage/api';
import { invalidJson, jsonToEncoded, schemaOf } from '@forage/api/json';
import getRawBody, { type RawBodyError } from 'raw-body';

/** Bytes of memory, through every form that a request takes on its way to the handler. See bench/requests. */
const COST = { character: 4.75, wideCharacter: 8, container: 480, value: 52, text: 45, bytes: 400 };

/** The body of a call, as the encoded request. */
export async function readRequest(type: MessageType<unknown>, request: IncomingMessage): Promise<Uint8Array> {
  const text = await readBody(request);
  try {
    checkParsedSize(type, text);
    return jsonToEncoded(type, text || '{}');
  } catch (error) {
    throw error instanceof ForageError ? error : invalidJson(type, error as Error);
  }
}

async function readBody(request: IncomingMessage): Promise<string> {
  try {
    const length = request.headers['content-length'];
    return await getRawBody(request, { length, limit: MAX_REQUEST_BYTES, encoding: 'utf-8' });
  } catch (error) {
    // The rest is read and dropped, since a caller that is cut off would never see the error.
    request.resume();
    if ((error as RawBodyError).type === 'entity.too.large') throw requestTooLarge();
    throw new ForageError('CANCELLED', 'CANCELLED', 'The request was cut off.');
  }
}

/** The memory that reading this text takes, found without parsing it. Throws past a limit. */
export function checkParsedSize(type: MessageType<unknown>, text: string): number {
  let cost = text.length * (/[^\0-\xFF]|\\u(?!00)/.test(text) ? COST.wideCharacter : COST.character);
  const stringCost = holdsBytes(schemaOf(type)) ? COST.bytes : COST.text;
  let [depth, isInString] = [0, false];
  for (let index = 0; index < text.length && cost <= MAX_READING_BYTES; index++) {
    const character = text[index];
    if (isInString) {
      if (character === '\\') index++;
      else isInString = character !== '"';
    } else if (character === '"') {
      isInString = true;
      cost += stringCost;
    } else if (character === ',') cost += COST.value;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      cost += COST.container;
      if (++depth > MAX_REQUEST_DEPTH) throw new Error(`it nests deeper than ${MAX_REQUEST_DEPTH} levels`);
    }
  }
  if (cost > MAX_READING_BYTES) throw requestTooLarge();
  return cost;
}

function holdsBytes(schema: DescMessage, seen = new Set<DescMessage>()): boolean {
  seen.add(schema);
  return schema.fields.some(
    ({ scalar, message }) =>
      scalar === ScalarType.BYTES || (message && !seen.has(message) && holdsBytes(message, seen)),
  );
}

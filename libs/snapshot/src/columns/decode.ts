import {
  FIELD_NUMBERS,
  type MessageType,
  Snapshot,
  SpotModel,
  TermLists,
  WordModel,
  WordSets,
} from '@forage/api';
import type { Columns } from './types.ts';
import {
  doubles,
  type FieldDecoder,
  floats,
  payloadOf,
  recordsByField,
  sint32s,
  texts,
  uint32s,
} from './wire.ts';

type Layout<Message> = {
  [Name in keyof Message]?: FieldDecoder<Columns<Message>[Name & keyof Columns<Message>]>;
};

/** The fields that grow with the photos. Any other is left to the generated decoder. */
const LAYOUTS: Record<string, Record<string, FieldDecoder<unknown>>> = {
  [Snapshot.$type]: {
    photoIds: texts,
    photographers: uint32s,
    latitudes: doubles,
    longitudes: doubles,
    placements: uint32s,
    takenSeconds: doubles,
    takenDays: floats,
    secondsOfDay: floats,
    viewCounts: floats,
    likeCounts: floats,
    tags: nested(TermLists),
    machineTags: nested(TermLists),
    imageIds: texts,
    titles: texts,
    headingsDegrees: floats,
  } satisfies Layout<Snapshot>,
  [TermLists.$type]: { offsets: uint32s, terms: uint32s } satisfies Layout<TermLists>,
  [SpotModel.$type]: { photoSpots: sint32s, photoMicroPois: sint32s } satisfies Layout<SpotModel>,
  [WordModel.$type]: {
    gainWords: nested(WordSets),
    topicWords: nested(WordSets),
    concepts: nested(WordSets),
    tags: nested(WordSets),
  } satisfies Layout<WordModel>,
  [WordSets.$type]: { offsets: uint32s, words: uint32s, weights: floats } satisfies Layout<WordSets>,
};

/** @param only The columns to decode, if not all are needed. The others come out empty. */
export function decodeColumns<Message>(
  type: MessageType<Message>,
  bytes: Uint8Array,
  only?: PropertyKey[],
): Columns<Message> {
  const fields = recordsByField(bytes);
  const columns: Record<string, unknown> = {};
  for (const [name, decode] of Object.entries(LAYOUTS[type.$type] ?? {})) {
    const fieldNumber = FIELD_NUMBERS[type.$type][name];
    const records = fields.get(fieldNumber);
    fields.delete(fieldNumber);
    if (records && (only?.includes(name) ?? true)) columns[name] = decode(records);
  }
  return { ...type.decode(Buffer.concat([...fields.values()])), ...columns } as Columns<Message>;
}

function nested<Message>(type: MessageType<Message>): FieldDecoder<Columns<Message>> {
  return (records) => decodeColumns(type, payloadOf(records));
}

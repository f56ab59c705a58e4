import { type MessageType, Snapshot, SpotModel, TermLists, WordModel, WordSets } from '@forage/api';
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
  [Name in keyof Message]?: [
    fieldNumber: number,
    FieldDecoder<Columns<Message>[Name & keyof Columns<Message>]>,
  ];
};

/** The fields that grow with the photos. Any other is left to the generated decoder. */
const LAYOUTS: Record<string, Record<string, [number, FieldDecoder<unknown>]>> = {
  [Snapshot.$type]: {
    photoIds: [8, texts],
    photographers: [9, uint32s],
    latitudes: [10, doubles],
    longitudes: [11, doubles],
    placements: [12, uint32s],
    takenSeconds: [13, doubles],
    takenDays: [14, floats],
    secondsOfDay: [15, floats],
    viewCounts: [16, floats],
    likeCounts: [17, floats],
    tags: [18, nested(TermLists)],
    machineTags: [19, nested(TermLists)],
    imageIds: [20, texts],
    titles: [21, texts],
    headingsDegrees: [22, floats],
  } satisfies Layout<Snapshot>,
  [TermLists.$type]: { offsets: [2, uint32s], terms: [3, uint32s] } satisfies Layout<TermLists>,
  [SpotModel.$type]: { photoSpots: [3, sint32s], photoMicroPois: [4, sint32s] } satisfies Layout<SpotModel>,
  [WordModel.$type]: {
    gainWords: [1, nested(WordSets)],
    topicWords: [2, nested(WordSets)],
    concepts: [3, nested(WordSets)],
  } satisfies Layout<WordModel>,
  [WordSets.$type]: { offsets: [3, uint32s], words: [4, uint32s] } satisfies Layout<WordSets>,
};

/** @param only The columns to decode, if not all are needed. The others come out empty. */
export function decodeColumns<Message>(
  type: MessageType<Message>,
  bytes: Uint8Array,
  only?: PropertyKey[],
): Columns<Message> {
  const fields = recordsByField(bytes);
  const columns: Record<string, unknown> = {};
  for (const [name, [fieldNumber, decode]] of Object.entries(LAYOUTS[type.$type] ?? {})) {
    const records = fields.get(fieldNumber);
    fields.delete(fieldNumber);
    if (records && (only?.includes(name) ?? true)) columns[name] = decode(records);
  }
  return { ...type.decode(Buffer.concat([...fields.values()])), ...columns } as Columns<Message>;
}

function nested<Message>(type: MessageType<Message>): FieldDecoder<Columns<Message>> {
  return (records) => decodeColumns(type, payloadOf(records));
}

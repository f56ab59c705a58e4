import { pipeline, type Readable } from 'node:stream';
import { Photo } from '@forage/api';
import { parse } from 'csv-parse';
import type { PhotoRecord } from '../record.ts';
import { type Field, mapColumns, type Mapping } from '../table/columns.ts';

const COARSEST_STREET_ACCURACY = 12;

export async function* readDelimited(bytes: Readable): AsyncGenerator<PhotoRecord[]> {
  const chunks = bytes[Symbol.asyncIterator]();
  const head: Buffer = (await chunks.next()).value ?? Buffer.alloc(0);
  const delimiter = /[,;\t|]/.exec(head.toString())?.[0] ?? ',';
  const parser = parse({ delimiter, bom: true, relaxColumnCount: true, skipEmptyLines: true });
  parser.write(head);
  pipeline(chunks, parser, () => {});
  let mapping: Mapping | undefined;
  let records: PhotoRecord[] = [];
  for await (const cells of parser) {
    if (mapping) records.push({ photo: photoOf(cells, mapping) });
    else mapping = mapColumns(cells);
    if (records.length < 1000) continue;
    yield records;
    records = [];
  }
  yield records;
}

function photoOf(cells: string[], mapping: Mapping): Photo {
  const text = (field: Field): string => cells[mapping[field] ?? -1] ?? '';
  const count = (field: Field): number | undefined =>
    /^\d{1,9}$/.test(text(field)) ? +text(field) : undefined;
  const uploaded = text('uploaded');
  return Photo.create({
    photoId: text('id'),
    userId: text('user'),
    location: { latitude: parseFloat(text('latitude')), longitude: parseFloat(text('longitude')) },
    takenTime: `${text('taken')} ${text('time')}`.trim(),
    uploadTime: /^\d{9,10}$/.test(uploaded) ? new Date(+uploaded * 1000) : undefined,
    viewCount: count('views'),
    likeCount: count('likes'),
    tags: text('tags')
      .split(/[,;]/.test(text('tags')) ? /[,;]/ : ' ')
      .filter(Boolean),
    coarseLocation: (count('accuracy') || Infinity) < COARSEST_STREET_ACCURACY,
  });
}

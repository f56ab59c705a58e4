import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { MapFeature } from '@forage/api';
import { decodeText, decompressed, fileError, openText, textOf } from '@forage/formats/json';
import { type Block, BlockBuilder, type Scan } from './elements.ts';
import { checkRemark, damaged, notAMap } from './errors.ts';
import { featuresOfGeoJson } from './geojson.ts';
import { addElement } from './overpass-json.ts';
import { scanPbf } from './pbf.ts';

/** A sea or a forest with all its points is one record. */
const MAX_RECORD_LENGTH = 200_000_000;

const READ_BYTES = 2 ** 20;

type Keep = (feature: MapFeature) => void;

/** Tells a file's format from its content. GeoJSON's features are whole as they come, and go straight to `keep`. */
export async function scanOf(
  file: string,
  keep: Keep,
  onProgress: (share: number, pass: number) => void,
): Promise<Scan> {
  const stats = await stat(file);
  if (!stats.isFile())
    throw fileError(file, 'NOT_A_FILE', 'is a folder or a pipe; name the files of the map');
  let pass = 0;
  async function* bytes(): AsyncGenerator<Buffer> {
    const stream = createReadStream(file, { highWaterMark: READ_BYTES });
    for await (const chunk of stream) {
      yield chunk as Buffer;
      onProgress(stream.bytesRead / stats.size, pass);
    }
  }

  const format = await formatOf(file);
  let scan: Scan = () => jsonBlocks(bytes(), file, pass === 1 ? keep : () => {});
  if (format === 'pbf') scan = scanPbf(() => decompressed(bytes()), file);
  if (format === 'xml') {
    const { xmlBlocks } = await import('./xml.ts');
    scan = () => xmlBlocks(decodeText(bytes(), file), file);
  }
  return (isNeeded) => {
    pass++;
    return scan(isNeeded);
  };
}

async function formatOf(file: string): Promise<'pbf' | 'xml' | 'json'> {
  // With the encoding named, any bytes pass for text.
  for await (const chunk of decodeText(createReadStream(file), file, 'utf-8')) {
    const first = chunk.trimStart().charAt(0);
    if (chunk.slice(4, 32).includes('OSMHeader')) return 'pbf';
    if (!'<{[\u001E'.includes(first)) throw notAMap(file);
    if (first) return first === '<' ? 'xml' : 'json';
  }
  throw fileError(file, 'EMPTY_FILE', 'is empty; export it again');
}

async function* jsonBlocks(bytes: AsyncIterable<Buffer>, file: string, keep: Keep): AsyncGenerator<Block> {
  const text = await openText(bytes, file, {
    maxRecordLength: MAX_RECORD_LENGTH,
    onEnvelope: ({ remark }) => checkRemark(file, textOf(remark)),
  });
  if (!('items' in text)) throw notAMap(file);
  for await (const items of text.items) {
    const block = new BlockBuilder();
    for (const { line, value } of items) {
      if (!value) throw damaged(file, `at line ${line}`);
      if (value.type === 'Feature' || 'properties' in value) featuresOfGeoJson(value, file).forEach(keep);
      else if (typeof value.type === 'string') addElement(block, value);
      else throw notAMap(file);
    }
    yield block;
  }
}

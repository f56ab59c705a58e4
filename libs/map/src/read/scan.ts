import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { MapFeature } from '@forage/api';
import { decodeText, fileError, openText, textOf } from '@forage/formats/json';
import { type Block, BlockBuilder, type Scan } from './elements.ts';
import { checkRemark, damaged, notAMap } from './errors.ts';
import { featuresOfGeoJson } from './geojson.ts';
import { addElement } from './overpass-json.ts';
import { isPbf, scanPbf } from './pbf.ts';

/** A sea or a forest with all its points is one record. */
const MAX_RECORD_LENGTH = 200_000_000;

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
  const onRead = (byteCount: number): void => onProgress(byteCount / stats.size, pass);
  async function* bytes(): AsyncGenerator<Buffer> {
    const stream = createReadStream(file, { highWaterMark: 2 ** 18 });
    for await (const chunk of stream) {
      yield chunk as Buffer;
      onRead(stream.bytesRead);
    }
  }

  let scan: Scan = () => jsonBlocks(bytes(), file, pass === 1 ? keep : () => {});
  if (isPbf(await buffer(createReadStream(file, { end: 31 })))) scan = scanPbf(file, onRead);
  else if (await isXml(file)) {
    const { xmlBlocks } = await import('./xml.ts');
    scan = () => xmlBlocks(decodeText(bytes(), file), file);
  }
  return (isNeeded) => {
    pass++;
    return scan(isNeeded);
  };
}

async function isXml(file: string): Promise<boolean> {
  // Any bytes are text in this encoding, so that a picture or a shapefile is told that it is no map.
  for await (const chunk of decodeText(createReadStream(file), file, 'utf-8')) {
    const first = chunk.trimStart().charAt(0);
    if (!'<{[\u001E'.includes(first)) throw notAMap(file);
    if (first) return first === '<';
  }
  return false;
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

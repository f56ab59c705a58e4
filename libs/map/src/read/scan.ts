import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { MapFeature } from '@forage/api';
import { declaredCrs, projectionOf, refuseLateCrs } from '@forage/formats/crs';
import { decodeText, decompressed, fileError, openText, textOf } from '@forage/formats/json';
import { type Block, BlockBuilder, type Scan } from './elements.ts';
import { checkRemark, damaged, notAMap } from './errors.ts';
import { featuresOfGeoJson, type GeoJsonSource } from './geojson.ts';
import type { ReadOptions } from './options.ts';
import { addElement } from './overpass-json.ts';
import { scanPbf } from './pbf.ts';

/** A sea or a forest with all its points is one record. */
const MAX_RECORD_LENGTH = 200_000_000;
const READ_BYTES = 2 ** 20;
const OVERPASS_TYPES = new Set<unknown>(['node', 'way', 'relation', 'area', 'count']);

type Keep = (feature: MapFeature) => void;

/** Tells a file's format from its content. GeoJSON's features are whole as they come, and go straight to `keep`. */
export async function scanOf(file: string, keep: Keep, { encoding, onProgress }: ReadOptions): Promise<Scan> {
  const stats = await stat(file);
  if (!stats.isFile())
    throw fileError(file, 'NOT_A_FILE', 'is a folder or a pipe; name the files of the map');
  let pass = 0;
  async function* bytes(): AsyncGenerator<Buffer> {
    const stream = createReadStream(file, { highWaterMark: READ_BYTES });
    for await (const chunk of stream) {
      yield chunk as Buffer;
      onProgress?.({ file, share: stream.bytesRead / stats.size, pass });
    }
  }

  const format = await formatOf(file, encoding);
  let scan: Scan = () => jsonBlocks(bytes(), file, pass === 1 ? keep : () => {}, encoding);
  if (format === 'pbf') scan = scanPbf(() => decompressed(bytes()), file);
  if (format === 'xml') {
    const { xmlBlocks } = await import('./xml.ts');
    scan = () => xmlBlocks(decodeText(bytes(), file, encoding), file);
  }
  return (isNeeded) => {
    pass++;
    return scan(isNeeded);
  };
}

async function formatOf(file: string, encoding = 'utf-8'): Promise<'pbf' | 'xml' | 'json'> {
  // With the encoding named, any bytes pass for text.
  for await (const chunk of decodeText(createReadStream(file), file, encoding)) {
    const first = chunk.trimStart().charAt(0);
    if (chunk.slice(4, 32).includes('OSMHeader')) return 'pbf';
    if (chunk.includes('\0') || first === '\uFFFD') throw notAMap(file);
    if (first) return first === '<' ? 'xml' : 'json';
  }
  throw fileError(file, 'EMPTY_FILE', 'is empty; export it again');
}

async function* jsonBlocks(
  bytes: AsyncIterable<Buffer>,
  file: string,
  keep: Keep,
  encoding?: string,
): AsyncGenerator<Block> {
  let crs: string | undefined;
  const text = await openText(bytes, file, {
    encoding,
    maxRecordLength: MAX_RECORD_LENGTH,
    onEnvelope: (members) => {
      checkRemark(file, textOf(members.remark));
      crs ??= declaredCrs(members);
    },
  });
  if (!('items' in text)) throw notAMap(file);
  let source: GeoJsonSource | undefined;
  for await (const items of text.items) {
    const block = new BlockBuilder();
    for (const { line, value } of items) {
      if (!value) throw damaged(file, `at line ${line}`);
      source ??= { file, projection: await projectionOf(crs ?? declaredCrs(value) ?? '', file) };
      if (value.type === 'Feature' || 'properties' in value) featuresOfGeoJson(value, source).forEach(keep);
      else if (OVERPASS_TYPES.has(value.type)) addElement(block, value);
      else throw notAMap(file);
    }
    yield block;
  }
  if (source && !source.projection) await refuseLateCrs(crs ?? '', file);
}

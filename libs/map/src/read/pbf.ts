// The container of an .osm.pbf file: https://wiki.openstreetmap.org/wiki/PBF_Format
import { inflateSync } from 'node:zlib';
import { ForageError } from '@forage/api';
import { fileError } from '@forage/formats/json';
import { PbfReader } from 'pbf';
import type { Block, ElementType, Need, Scan } from './elements.ts';
import { damaged } from './errors.ts';
import { decodeBlock } from './pbf-block.ts';

/** The format's own limits. */
const MAX_HEADER_BYTES = 64 * 1024;
const MAX_BLOB_BYTES = 32 * 2 ** 20;
const READABLE_FEATURES = ['OsmSchema-V0.6', 'DenseNodes', 'LocationsOnWays'];
const OTHER_COMPRESSIONS: Record<number, string> = { 4: 'LZMA', 5: 'bzip2', 6: 'LZ4', 7: 'Zstandard' };

type IdRange = Parameters<Need>;

/** A later scan inflates only the blocks whose ids are needed. */
export function scanPbf(open: () => Promise<AsyncIterable<Uint8Array>>, file: string): Scan {
  const rangesByPosition = new Map<number, IdRange[]>();
  return async function* (isNeeded) {
    let position = 0;
    try {
      for await (const { type, blob, end } of blobsOf(await open())) {
        const ranges = rangesByPosition.get(position);
        if (type === 'OSMHeader') checkFeatures(unpack(blob, file), file);
        else if (type !== 'OSMData') throw new RangeError(`Unknown block ${type}`);
        else if (!ranges || ranges.some((range) => isNeeded(...range))) {
          const block = decodeBlock(unpack(blob, file));
          rangesByPosition.set(position, ranges ?? rangesOf(block));
          yield block;
        }
        position = end;
      }
    } catch (error) {
      throw error instanceof ForageError ? error : damaged(file, `after byte ${position}`);
    }
  };
}

/** The file is a row of blobs, each after a header, each of those after its length. */
async function* blobsOf(
  bytes: AsyncIterable<Uint8Array>,
): AsyncGenerator<{ type: string; blob: Buffer; end: number }> {
  let rest = Buffer.alloc(0);
  let end = 0;
  for await (const chunk of bytes) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= 4) {
      const start = 4 + rest.readUInt32BE();
      if (start > MAX_HEADER_BYTES) throw new RangeError('Header too long');
      if (rest.length < start) break;
      const { type, size } = readHeader(rest.subarray(4, start));
      if (size > MAX_BLOB_BYTES) throw new RangeError('Blob too long');
      if (rest.length < start + size) break;
      yield { type, blob: rest.subarray(start, start + size), end: (end += start + size) };
      rest = rest.subarray(start + size);
    }
  }
  if (rest.length > 0) throw new RangeError('Cut short');
}

function readHeader(bytes: Buffer): { type: string; size: number } {
  return new PbfReader(bytes).readFields(
    (field, header, reader) => {
      if (field === 1) header.type = reader.readString();
      if (field === 3) header.size = reader.readVarint();
    },
    { type: '', size: Infinity },
  );
}

function unpack(blob: Buffer, file: string): Uint8Array {
  const reader = new PbfReader(blob);
  for (let field; (field = reader.nextField());) {
    if (field === 1) return reader.readBytes();
    if (field === 3)
      return inflateSync(reader.readBytes(), { maxOutputLength: MAX_BLOB_BYTES, chunkSize: 2 ** 18 });
    if (field in OTHER_COMPRESSIONS) {
      const problem = `is compressed with ${OTHER_COMPRESSIONS[field]}; rewrite it with "osmium cat"`;
      throw fileError(file, 'UNKNOWN_FORMAT', problem);
    }
  }
  throw damaged(file);
}

function checkFeatures(header: Uint8Array, file: string): void {
  const reader = new PbfReader(header);
  for (let field; (field = reader.nextField());) {
    const feature = field === 4 ? reader.readString() : undefined;
    if (feature === undefined || READABLE_FEATURES.includes(feature)) continue;
    const problem =
      feature === 'HistoricalInformation'
        ? 'holds the history of a map; take one day of it with "osmium time-filter"'
        : `needs a reader that knows "${feature}"; rewrite it with "osmium cat"`;
    throw fileError(file, 'UNKNOWN_FORMAT', problem);
  }
}

function rangesOf({ nodes, ways }: Block): IdRange[] {
  const rangeOf = (type: ElementType, ids: number[]): IdRange => [
    type,
    ids.reduce((least, id) => Math.min(least, id), Infinity),
    ids.reduce((greatest, id) => Math.max(greatest, id), -Infinity),
  ];
  return [
    rangeOf('node', nodes.ids),
    rangeOf(
      'way',
      ways.map(({ id }) => id),
    ),
  ];
}

// The container of an .osm.pbf file: https://wiki.openstreetmap.org/wiki/PBF_Format
import { open } from 'node:fs/promises';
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

export function isPbf(head: Buffer): boolean {
  return head.subarray(4, 32).includes('OSMHeader');
}

/** A later scan inflates only the blocks whose ids are needed. */
export function scanPbf(file: string, onRead: (bytes: number) => void): Scan {
  const seen = new Map<number, { end: number; ranges: IdRange[] }>();
  return async function* (isNeeded) {
    const handle = await open(file);
    try {
      const { size } = await handle.stat();
      let position = 0;
      const take = async (length: number, limit: number): Promise<Buffer> => {
        if (length > limit || position + length > size) throw damaged(file, `at byte ${position}`);
        const { buffer } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
        position += length;
        return buffer;
      };
      while (position < size) {
        const start = position;
        const known = seen.get(start);
        if (known && !known.ranges.some((range) => isNeeded(...range))) {
          position = known.end;
          continue;
        }
        try {
          const header = readHeader(await take((await take(4, 4)).readUInt32BE(), MAX_HEADER_BYTES));
          const data = unpack(await take(header.size, MAX_BLOB_BYTES), file);
          if (header.type === 'OSMHeader') checkFeatures(data, file);
          else if (header.type !== 'OSMData') throw damaged(file, `at byte ${start}`);
          const block = header.type === 'OSMData' ? decodeBlock(data) : undefined;
          seen.set(start, { end: position, ranges: block ? rangesOf(block) : [] });
          onRead(position);
          if (block) yield block;
        } catch (error) {
          throw error instanceof ForageError ? error : damaged(file, `at byte ${start}`);
        }
      }
    } finally {
      await handle.close();
    }
  };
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

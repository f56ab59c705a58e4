// One PrimitiveBlock of an .osm.pbf file. The numbers are those of the fields in osmformat.proto.
import { PbfReader } from 'pbf';
import type { Tags } from '../kinds.ts';
import { addTag, isKeptKey } from '../tags.ts';
import { AREA_ROLES, type Block, type Relation, type Way } from './elements.ts';

const NANODEGREES_PER_UNIT = 100;
const WAY_MEMBER = 1;

export function decodeBlock(bytes: Uint8Array): Block {
  return new BlockDecoder(bytes).block;
}

class BlockDecoder {
  readonly block: Block;
  /** Jumps about in the table of strings, which are decoded on demand. */
  readonly #table: PbfReader;
  readonly #stringStarts: number[] = [];
  readonly #strings: (string | undefined)[] = [];
  readonly #keptKeys: (boolean | undefined)[] = [];
  /** By node: its keys and values in turn, as numbers in the table of strings. */
  readonly #nodeTags: (number[] | undefined)[] = [];
  #granularity = 100;
  readonly #offsets = [0, 0];

  constructor(bytes: Uint8Array) {
    const reader = new PbfReader(bytes);
    this.#table = new PbfReader(bytes);
    const tagsAt = (index: number): Tags | undefined => {
      const pairs = this.#nodeTags[index];
      return pairs && this.#tagsOf(pairs);
    };
    this.block = { nodes: { ids: [], coordinates: [], tagsAt }, ways: [], relations: [] };

    // The scale follows the groups that need it.
    const groups: Uint8Array[] = [];
    for (let field; (field = reader.nextField());) {
      if (field === 1)
        for (const end = reader.readVarint() + reader.pos; reader.nextField(end);)
          this.#stringStarts.push(reader.pos);
      else if (field === 2) groups.push(reader.readBytes());
      else if (field === 17) this.#granularity = reader.readVarint();
      else if (field === 19 || field === 20) this.#offsets[field - 19] = reader.readVarint(true);
    }
    for (const group of groups) this.#readGroup(new PbfReader(group));
  }

  #readGroup(reader: PbfReader): void {
    for (let field; (field = reader.nextField());) {
      const relation = field === 4 && this.#readRelation(reader.readBytes());
      if (relation) this.block.relations.push(relation);
      if (field > 3) continue;
      const end = reader.readVarint() + reader.pos;
      if (field === 1) this.#readNode(reader, end);
      else if (field === 2) this.#readDenseNodes(reader, end);
      else this.block.ways.push(this.#readWay(reader, end));
    }
  }

  #readNode(reader: PbfReader, end: number): void {
    const { ids, coordinates } = this.block.nodes;
    this.#nodeTags[ids.length] = pairsIn(reader.buf.subarray(reader.pos, end));
    const place = [NaN, NaN];
    for (let field; (field = reader.nextField(end));) {
      if (field === 1) ids.push(reader.readSVarint());
      else if (field === 8 || field === 9) place[field - 8] = this.#units(reader.readSVarint(), field - 8);
    }
    coordinates.push(...place);
  }

  #readDenseNodes(reader: PbfReader, end: number): void {
    const { ids, coordinates } = this.block.nodes;
    let index = ids.length;
    const axes: number[][] = [[], []];
    for (let field; (field = reader.nextField(end));) {
      if (field === 1) readDeltas(reader, ids);
      else if (field === 8 || field === 9) readDeltas(reader, axes[field - 8]);
      else if (field === 10) {
        for (const last = reader.readPackedEnd(); reader.pos < last;) {
          const key = reader.readVarint();
          if (key === 0) index++;
          else (this.#nodeTags[index] ??= []).push(key, reader.readVarint());
        }
      }
    }
    this.#interleave(axes, coordinates);
  }

  #readWay(reader: PbfReader, end: number): Way {
    const start = reader.pos;
    const way: Way = {
      id: 0,
      nodeIds: [],
      tags: () => this.#tagsOf(pairsIn(reader.buf.subarray(start, end))),
    };
    let axes: number[][] | undefined;
    for (let field; (field = reader.nextField(end));) {
      if (field === 1) way.id = reader.readVarint(true);
      else if (field === 8) readDeltas(reader, way.nodeIds);
      else if (field === 9 || field === 10) readDeltas(reader, (axes ??= [[], []])[field - 9]);
    }
    if (axes) way.coordinates = this.#interleave(axes, []);
    return way;
  }

  /** Unset unless it may be an area. Routes and borders, which are far longer, are not decoded. */
  #readRelation(bytes: Uint8Array): Relation | undefined {
    const pairs = pairsIn(bytes);
    const typeAt = pairs.findIndex((key, at) => at % 2 === 0 && this.#string(key) === 'type');
    const type = typeAt < 0 ? '' : this.#string(pairs[typeAt + 1]);
    if (!AREA_ROLES.has(type)) return undefined;
    const reader = new PbfReader(bytes);
    const [roles, ids, types]: number[][] = [[], [], []];
    let id = 0;
    for (let field; (field = reader.nextField());) {
      if (field === 1) id = reader.readVarint(true);
      else if (field === 8) reader.readPackedVarint(roles);
      else if (field === 9) readDeltas(reader, ids);
      else if (field === 10) reader.readPackedVarint(types);
    }
    const members = ids
      .map((wayId, index) => ({ wayId, role: this.#string(roles[index]) }))
      .filter((_, index) => types[index] === WAY_MEMBER);
    return { id, type, members, tags: () => this.#tagsOf(pairs) };
  }

  #interleave([latitudes, longitudes]: number[][], coordinates: number[]): number[] {
    for (let index = 0; index < latitudes.length; index++) {
      const latitude = this.#units(latitudes[index], 0);
      // Osmium writes the greatest integer for a place that it does not know.
      if (latitude === 2 ** 31 - 1) coordinates.push(NaN, NaN);
      else coordinates.push(latitude, this.#units(longitudes[index], 1));
    }
    return coordinates;
  }

  #units(value: number, axis: number): number {
    return Math.round((this.#offsets[axis] + this.#granularity * value) / NANODEGREES_PER_UNIT) | 0;
  }

  #tagsOf(pairs: number[]): Tags {
    const tags: Tags = {};
    for (let at = 0; at < pairs.length; at += 2) {
      const key = this.#string(pairs[at]);
      if ((this.#keptKeys[pairs[at]] ??= isKeptKey(key))) addTag(tags, key, this.#string(pairs[at + 1]));
    }
    return tags;
  }

  #string(index: number): string {
    if (index >= this.#stringStarts.length) return '';
    this.#table.pos = this.#stringStarts[index];
    return (this.#strings[index] ??= this.#table.readString());
  }
}

/** An element's keys and values, in turn. */
function pairsIn(bytes: Uint8Array): number[] {
  const reader = new PbfReader(bytes);
  const [keys, values]: number[][] = [[], []];
  for (let field; (field = reader.nextField());)
    if (field === 2 || field === 3) reader.readPackedVarint(field === 2 ? keys : values);
  const pairs: number[] = [];
  keys.forEach((key, index) => pairs.push(key, values[index]));
  return pairs;
}

function readDeltas(reader: PbfReader, values: number[]): void {
  for (let value = 0, end = reader.readPackedEnd(); reader.pos < end;)
    values.push((value += reader.readSVarint()));
}

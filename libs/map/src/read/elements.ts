// OpenStreetMap's own data model, as its three file formats give it.
import type { Tags } from '../kinds.ts';

/** The types of relation that are areas, and the roles of the ways that bound them. */
export const AREA_ROLES = new Map([
  ['multipolygon', /^(outer|inner|)$/],
  ['site', /^perimeter$/],
  ['bridge', /^outline$/],
  ['building', /^outline$/],
]);

export type ElementType = 'node' | 'way' | 'relation';

/** Elements that follow each other in a file. Tags are read on demand, since most of a region is never kept. */
export interface Block {
  nodes: Nodes;
  ways: Way[];
  relations: Relation[];
}

export interface Nodes {
  ids: number[];
  /** Two to a node, as in a feature. */
  coordinates: number[];
  tagsAt(index: number): Tags | undefined;
}

export interface Way {
  id: number;
  nodeIds: number[];
  /** Set when the file gives a way's points with the way. NaN where it leaves one out. */
  coordinates?: number[];
  tags(): Tags;
}

export interface Relation {
  id: number;
  /** Its `type` tag. */
  type: string;
  /** Only the ways among them. */
  members: Member[];
  /** Overpass's `out center`. */
  center?: number[];
  tags(): Tags;
}

export interface Member {
  wayId: number;
  role: string;
  coordinates?: number[];
}

/** Whether any element of a type, with an id in this range, is still needed. */
export type Need = (type: ElementType, leastId: number, greatestId: number) => boolean;

/** Reads a file from its start. It may leave out blocks that are not needed. */
export type Scan = (isNeeded: Need) => AsyncIterable<Block>;

/** Gathers elements one at a time, for the text formats. */
export class BlockBuilder implements Block {
  readonly #tags: (Tags | undefined)[] = [];
  readonly nodes: Nodes = { ids: [], coordinates: [], tagsAt: (index) => this.#tags[index] };
  readonly ways: Way[] = [];
  readonly relations: Relation[] = [];

  addNode(id: number, coordinates: number[], tags?: Tags): void {
    this.nodes.ids.push(id);
    this.nodes.coordinates.push(coordinates[0], coordinates[1]);
    this.#tags.push(tags);
  }
}

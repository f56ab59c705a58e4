// Picks a site's elements out of a file of any size and order. The first pass finds those that touch the site.
// Later passes fetch what they refer to beyond it, such as the far bank of a river. Nothing else is held.
import type { Tags } from '../kinds.ts';
import { MAX_MAP_POINTS } from '../limits.ts';
import { isWanted } from '../tags.ts';
import {
  AREA_ROLES,
  type Block,
  type ElementType,
  type Member,
  type Nodes,
  type Relation,
  type Scan,
  type Way,
} from './elements.ts';
import { tooLarge } from './errors.ts';
import { NodePlaces } from './node-places.ts';
import type { Window } from './window.ts';

/** A file with no more elements than this is decoded once, and kept for the later passes. */
const MAX_REMEMBERED_ELEMENTS = 200_000;

export type Kept<Element> = Omit<Element, 'tags'> & { tags: Tags };

export class Extract {
  readonly points = new Map<number, { coordinates: number[]; tags: Tags }>();
  readonly ways = new Map<number, Kept<Way>>();
  readonly relations = new Map<number, Kept<Relation>>();
  readonly #nodes = new NodePlaces();
  readonly #sought = { node: new Set<number>(), way: new Set<number>() };
  /** Whether this pass has met a way or a relation. */
  #hasPassed = { way: false, relation: false };
  /** Whether an element of the site came after others that may refer to it. */
  #isOutOfOrder = false;

  constructor(private readonly window: Window) {}

  async read(scan: Scan): Promise<void> {
    let remembered: Block[] | undefined = [];
    let elementCount = 0;
    for await (const block of scan(() => true)) {
      elementCount += block.nodes.ids.length + block.ways.length + block.relations.length;
      if (elementCount > MAX_REMEMBERED_ELEMENTS) remembered = undefined;
      remembered?.push(block);
      this.#add(block);
    }
    for (;;) {
      const [isWhole, nodes, ways] = [this.#isOutOfOrder, this.#missing('node'), this.#missing('way')];
      if (!isWhole && nodes.length + ways.length === 0) return;
      this.#isOutOfOrder = false;
      this.#hasPassed = { way: false, relation: false };
      const isNeeded = (type: ElementType, least: number, greatest: number): boolean =>
        isWhole || (type !== 'relation' && hasBetween(type === 'node' ? nodes : ways, least, greatest));
      for await (const block of remembered ?? scan(isNeeded)) this.#add(block);
      // What a whole pass did not find is not in the file.
      for (const id of nodes) this.#sought.node.delete(id);
      for (const id of ways) this.#sought.way.delete(id);
    }
  }

  /** NaN for the points that the file lacks. */
  coordinatesOf(way: Kept<Way>): number[] {
    if (way.coordinates) return way.coordinates;
    const coordinates: number[] = [];
    for (const id of way.nodeIds) {
      const slot = this.#nodes.slotOf(id);
      if (slot < 0) coordinates.push(NaN, NaN);
      else coordinates.push(this.#nodes.latitudeAt(slot), this.#nodes.longitudeAt(slot));
    }
    return coordinates;
  }

  #missing(type: 'node' | 'way'): Float64Array {
    const isMissing = (id: number): boolean =>
      type === 'node' ? this.#nodes.slotOf(id) < 0 : !this.ways.has(id);
    return Float64Array.from([...this.#sought[type]].filter(isMissing)).sort();
  }

  #add({ nodes, ways, relations }: Block): void {
    const insideCount = this.#addNodes(nodes);
    if (insideCount > 0 && this.#hasPassed.way) this.#isOutOfOrder = true;
    const touching = ways.filter((way) => this.#addWay(way));
    if (touching.length > 0 && this.#hasPassed.relation) this.#isOutOfOrder = true;
    for (const relation of relations) this.#addRelation(relation);
    this.#hasPassed.way ||= ways.length > 0;
    this.#hasPassed.relation ||= relations.length > 0;
  }

  /** Returns how many are new and in the window. */
  #addNodes(nodes: Nodes): number {
    const { ids, coordinates } = nodes;
    const sought = this.#sought.node;
    let insideCount = 0;
    for (let index = 0; index < ids.length; index++) {
      const latitude = coordinates[2 * index];
      const longitude = coordinates[2 * index + 1];
      const isInside = this.window.holds(latitude, longitude);
      if (!isInside && (sought.size === 0 || !sought.has(ids[index]) || Number.isNaN(latitude))) continue;
      const tags = isInside ? nodes.tagsAt(index) : undefined;
      if (tags && isWanted(tags)) this.points.set(ids[index], { coordinates: [latitude, longitude], tags });
      if (this.#nodes.add(ids[index], latitude, longitude) && isInside) insideCount++;
    }
    if (this.#nodes.size > MAX_MAP_POINTS) throw tooLarge();
    return insideCount;
  }

  /** Returns whether it is new and touches the window. */
  #addWay(way: Way): boolean {
    const known = this.ways.get(way.id);
    if (known) {
      // Overpass gives a way twice: with its tags, and without them as a member of a relation.
      if (isWanted(Object.assign(known.tags, way.tags()))) this.#seekNodes(known);
      return false;
    }
    const touches = this.#touches(way);
    if (!touches && !this.#sought.way.has(way.id)) return false;
    const kept = { id: way.id, nodeIds: way.nodeIds, coordinates: way.coordinates, tags: way.tags() };
    this.ways.set(way.id, kept);
    if (!touches || isWanted(kept.tags)) this.#seekNodes(kept);
    return touches;
  }

  #addRelation(relation: Relation): void {
    const roles = AREA_ROLES.get(relation.type);
    if (!roles || this.relations.has(relation.id)) return;
    const members = relation.members.filter(({ role }) => roles.test(role));
    const touches = ({ wayId, coordinates }: Member): boolean => {
      const way = coordinates ? { nodeIds: [], coordinates } : this.ways.get(wayId);
      return way !== undefined && this.#touches(way);
    };
    if (!relation.center && !members.some(touches)) return;
    const tags = relation.tags();
    if (!isWanted(tags)) return;
    this.relations.set(relation.id, { ...relation, members, tags });
    for (const { wayId, coordinates } of members) {
      const way = this.ways.get(wayId);
      if (way) this.#seekNodes(way);
      else if (!coordinates) this.#sought.way.add(wayId);
    }
  }

  #touches({ nodeIds, coordinates }: Pick<Way, 'nodeIds' | 'coordinates'>): boolean {
    if (coordinates)
      return coordinates.some(
        (latitude, at) => at % 2 === 0 && this.window.holds(latitude, coordinates[at + 1]),
      );
    for (const id of nodeIds) {
      const slot = this.#nodes.slotOf(id);
      if (slot >= 0 && this.window.holds(this.#nodes.latitudeAt(slot), this.#nodes.longitudeAt(slot)))
        return true;
    }
    return false;
  }

  #seekNodes({ nodeIds, coordinates }: Kept<Way>): void {
    if (!coordinates) for (const id of nodeIds) if (this.#nodes.slotOf(id) < 0) this.#sought.node.add(id);
  }
}

function hasBetween(sorted: Float64Array, least: number, greatest: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < least) low = middle + 1;
    else high = middle;
  }
  return sorted[low] <= greatest;
}

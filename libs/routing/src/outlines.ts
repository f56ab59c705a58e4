import Flatbush from 'flatbush';
import { between, metersApart, turn, type Vertex } from './plane.ts';

/** Rings whose last vertex is joined to their first. It holds the places that an odd number of them do. */
export type Polygon = Vertex[][];

export interface OutlineData {
  /** Four numbers an edge: east and north of one end, then of the other. */
  edges: Float64Array;
  polygonOfEdge: Int32Array;
  /** A Flatbush of the edges, unless there are none. */
  index?: ArrayBufferLike;
}

/** The box of a long diagonal holds many edges that are nowhere near it, so it is searched in pieces. */
const PIECE_METERS = 100;
/** A graph's coordinates are rounded, so a place this near an edge is on it. */
const TOUCHING_METERS = 0.005;

export function outlineDataOf(polygons: Polygon[]): OutlineData {
  const edgeCount = polygons.flat().reduce((sum, ring) => sum + ring.length, 0);
  const data = { edges: new Float64Array(4 * edgeCount), polygonOfEdge: new Int32Array(edgeCount) };
  if (edgeCount === 0) return data;
  const index = new Flatbush(edgeCount);
  polygons.forEach((rings, polygon) => {
    for (const ring of rings) {
      ring.forEach((from, corner) => {
        const to = ring[(corner + 1) % ring.length];
        const edge = index.add(...boxOf(from, to));
        data.edges.set([from[0], from[1], to[0], to[1]], 4 * edge);
        data.polygonOfEdge[edge] = polygon;
      });
    }
  });
  index.finish();
  return { ...data, index: index.data };
}

/** Polygons, indexed by their edges. */
export class Outlines {
  readonly #index: Flatbush | undefined;

  constructor(private readonly data: OutlineData) {
    this.#index = data.index && Flatbush.from(data.index);
  }

  /** Whether a straight line crosses more edges than allowed. Beginning or ending on one is no crossing. */
  blocks(from: Vertex, to: Vertex, allowedCrossings = 0): boolean {
    if (!this.#index) return false;
    const crossed: number[] = [];
    const pieces = Math.ceil(metersApart(from, to) / PIECE_METERS);
    const isCrossed = (edge: number): boolean => {
      const [first, second] = this.#endsOf(edge);
      // A corner on the line counts as being on its right, so that the line cannot slip between two edges.
      if (turn(from, to, first) > 0 === turn(from, to, second) > 0) return false;
      const touching = TOUCHING_METERS * metersApart(first, second);
      const [fromSide, toSide] = [turn(first, second, from), turn(first, second, to)];
      return (
        fromSide * toSide < 0 &&
        Math.min(Math.abs(fromSide), Math.abs(toSide)) > touching &&
        !crossed.includes(edge)
      );
    };
    for (let piece = 0; piece < pieces && crossed.length <= allowedCrossings; piece++) {
      const box = boxOf(between(from, to, piece / pieces), between(from, to, (piece + 1) / pieces));
      crossed.push(...this.#index.search(...box, isCrossed));
    }
    return crossed.length > allowedCrossings;
  }

  /** How many of the polygons hold a place. */
  depthAt(place: Vertex): number {
    const holding = new Set<number>();
    const [east, north] = place;
    for (const edge of this.#index?.search(east, north, Infinity, north) ?? []) {
      const [first, second] = this.#endsOf(edge);
      const rises = second[1] > north;
      if (first[1] > north === rises || turn(first, second, place) > 0 !== rises) continue;
      const polygon = this.data.polygonOfEdge[edge];
      if (!holding.delete(polygon)) holding.add(polygon);
    }
    return holding.size;
  }

  #endsOf(edge: number): [Vertex, Vertex] {
    const { edges } = this.data;
    return [
      [edges[4 * edge], edges[4 * edge + 1]],
      [edges[4 * edge + 2], edges[4 * edge + 3]],
    ];
  }
}

function boxOf(from: Vertex, to: Vertex): [number, number, number, number] {
  return [
    Math.min(from[0], to[0]),
    Math.min(from[1], to[1]),
    Math.max(from[0], to[0]),
    Math.max(from[1], to[1]),
  ];
}

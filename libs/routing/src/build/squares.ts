// Makes squares crossable: their edges become ways, and so do enough straight lines across them.
import Flatbush from 'flatbush';
import { Flag } from '../network.ts';
import { outlineDataOf, Outlines, type Polygon } from '../outlines.ts';
import { between, boundsOf, keyOf, metersApart, turn, type Vertex } from '../plane.ts';
import type { Layers, Line } from './layers.ts';

/** A line across is added only where the best way so far is this much longer: a greedy spanner. */
const TOLERATED_DETOUR = 1.04;
/** The work grows with the cube of a square's corners. */
const MAX_CORNERS = 120;
/** Ways that end on a square without meeting its edge are joined to it too. */
const MAX_LOOSE_ENDS = 30;

/** @returns Also the outlines of the squares and of what stands on them. */
export function crossSquares({ lines, squares, buildings, water }: Layers): {
  lines: Line[];
  outlines: Polygon[];
} {
  if (squares.length === 0) return { lines: [], outlines: [] };
  const useCounts = new Map(squares.flatMap(({ rings }) => rings.flat().map((vertex) => [keyOf(vertex), 0])));
  for (const vertices of [...lines.map((line) => line.vertices), ...squares.flatMap(({ rings }) => rings)]) {
    for (const key of vertices.map(keyOf))
      if (useCounts.has(key)) useCounts.set(key, useCounts.get(key)! + 1);
  }
  const obstaclesIn = searchOf([...buildings, ...water], (polygon) => polygon.flat());
  const endsIn = searchOf(
    lines
      .filter(({ rule }) => !(rule.flags & (Flag.UNDERGROUND | Flag.BRIDGE | Flag.CLOSED)))
      .flatMap(({ vertices }) => [vertices[0], vertices.at(-1)!]),
    (vertex) => [vertex],
  );

  const outlines = new Set<Polygon>();
  const squareLines = squares.flatMap(({ rings, rule: plainRule }) => {
    const rule = { ...plainRule, flags: plainRule.flags | Flag.OPEN };
    const isOnGround = !(rule.flags & (Flag.UNDERGROUND | Flag.BRIDGE));
    const square = new Outlines(outlineDataOf([rings]));
    const standsOnSquare = (polygon: Polygon): boolean =>
      polygon[0].every((vertex) => !useCounts.has(keyOf(vertex)) && square.depthAt(vertex) > 0);
    const obstacles = isOnGround ? obstaclesIn(rings).filter(standsOnSquare) : [];
    const ground = new Outlines(outlineDataOf([rings, ...obstacles]));
    if (!(rule.flags & Flag.UNDERGROUND)) for (const polygon of [rings, ...obstacles]) outlines.add(polygon);

    const looseEnds = (isOnGround ? endsIn(rings) : []).filter(
      (end) => !useCounts.has(keyOf(end)) && ground.depthAt(end) === 1,
    );
    const gateways = [
      ...rings.flat().filter((vertex) => useCounts.get(keyOf(vertex))! > 1),
      ...looseEnds.slice(0, MAX_LOOSE_ENDS),
    ];
    const corners = [...gateways, ...jutting([...rings, ...obstacles.flat()], ground)];
    const distinct = [...new Map(corners.map((vertex) => [keyOf(vertex), vertex])).values()];
    const chords = chordsAmong(distinct.slice(0, MAX_CORNERS), rings, ground);
    return [...rings.map((ring) => [...ring, ring[0]]), ...chords].map((vertices) => ({ vertices, rule }));
  });
  return { lines: squareLines, outlines: [...outlines] };
}

function searchOf<Item>(items: Item[], verticesOf: (item: Item) => Vertex[]): (area: Polygon) => Item[] {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const item of items) index.add(...boundsOf(verticesOf(item)));
  index.finish();
  return (area) => index.search(...boundsOf(area.flat())).map((item) => items[item]);
}

/** The corners that a shortest way may have to bend around, the most prominent first. */
function jutting(rings: Polygon, ground: Outlines): Vertex[] {
  const corners = rings.flatMap((ring) =>
    ring.flatMap((vertex, index) => {
      const [before, after] = [ring.at(index - 1)!, ring[(index + 1) % ring.length]];
      const withinAngle = between(vertex, between(before, after, 0.5), 0.01);
      return ground.depthAt(withinAngle) === 1
        ? []
        : [{ vertex, size: Math.abs(turn(before, vertex, after)) }];
    }),
  );
  return corners.sort((first, second) => second.size - first.size).map(({ vertex }) => vertex);
}

function chordsAmong(corners: Vertex[], rings: Polygon, ground: Outlines): Vertex[][] {
  const count = corners.length;
  const meters = new Float64Array(count * count).fill(Infinity);
  for (let corner = 0; corner < count; corner++) meters[corner * count + corner] = 0;
  const join = (first: number, second: number, length: number): void => {
    for (let from = 0; from < count; from++) {
      const viaJoin = meters[from * count + first] + length;
      if (viaJoin >= meters[from * count + second]) continue;
      for (let to = 0; to < count; to++) {
        const total = viaJoin + meters[second * count + to];
        if (total < meters[from * count + to]) meters[from * count + to] = meters[to * count + from] = total;
      }
    }
  };

  const cornerByKey = new Map(corners.map((vertex, corner) => [keyOf(vertex), corner]));
  for (const ring of rings) {
    let [last, along]: [number | undefined, number] = [undefined, 0];
    [...ring, ...ring].forEach((vertex, index) => {
      along += metersApart(ring[(index + ring.length - 1) % ring.length], vertex);
      const corner = cornerByKey.get(keyOf(vertex));
      if (corner === undefined) return;
      if (last !== undefined) join(last, corner, along);
      [last, along] = [corner, 0];
    });
  }

  const pairs = corners.flatMap((from, first) =>
    corners.slice(0, first).map((to, second) => ({ first, second, length: metersApart(from, to) })),
  );
  const chords: Vertex[][] = [];
  for (const { first, second, length } of pairs.sort((a, b) => a.length - b.length)) {
    if (meters[first * count + second] <= TOLERATED_DETOUR * length) continue;
    const [from, to] = [corners[first], corners[second]];
    if (ground.blocks(from, to) || ground.depthAt(between(from, to, 0.5)) !== 1) continue;
    join(first, second, length);
    chords.push([from, to]);
  }
  return chords;
}

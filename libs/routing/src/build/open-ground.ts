// For a map without streets: a triangulation of the land, whose edges stand in for the paths that nobody has drawn.
import Delaunator from 'delaunator';
import simplify from 'simplify-js';
import { Flag } from '../network.ts';
import { outlineDataOf, Outlines } from '../outlines.ts';
import { boundsOf, densified, metersApart, type Vertex } from '../plane.ts';
import { DisjointSets } from './disjoint-sets.ts';
import type { Layers, Line } from './layers.ts';
import type { WayRule } from './way-rules.ts';

/** A way along a mesh's edges is about a tenth longer than the straight line, and this adds the rest of a detour. */
const MESH_RULE: WayRule = { flags: Flag.OPEN, factor: 1.15, name: '' };
const LATTICE = { leastSpacingMeters: 50, mostPoints: 5000 };
const OUTLINE = { spacingMeters: 60, clearanceMeters: 2.5, toleranceMeters: 1.5 };

/** @param known The ways that the map does have, such as bridges. The mesh joins them. */
export function meshOf(
  extent: Vertex[],
  { water, buildings }: Pick<Layers, 'water' | 'buildings'>,
  known: Line[],
): Line[] {
  const [west, south, east, north] = boundsOf(extent);
  const vertices = [
    ...known.flatMap((line) =>
      line.rule.flags & (Flag.UNDERGROUND | Flag.BRIDGE)
        ? [line.vertices[0], line.vertices.at(-1)!]
        : line.vertices,
    ),
    ...[...water, ...buildings].flat().flatMap(besideRing),
    ...latticeOver(extent),
  ].filter(([x, y]) => x >= west && x <= east && y >= south && y <= north);

  const [shores, walls] = [water, buildings].map((polygons) => new Outlines(outlineDataOf(polygons)));
  // Shores divide the mesh into regions, and walls divide those into parts.
  const [regions, parts] = [new DisjointSets(vertices.length), new DisjointSets(vertices.length)];
  const { triangles, halfedges } = Delaunator.from(vertices);
  const edges: [number, number][] = [];
  triangles.forEach((from, edge) => {
    const to = triangles[edge % 3 === 2 ? edge - 2 : edge + 1];
    if (halfedges[edge] > edge || shores.blocks(vertices[from], vertices[to])) return;
    regions.join(from, to);
    if (walls.blocks(vertices[from], vertices[to])) return;
    parts.join(from, to);
    edges.push([from, to]);
  });

  // A region's other parts are rooms and courtyards, whose doors are not known. A place there is joined to the outside.
  const partMeters = new Float64Array(vertices.length);
  const largestParts = new Map<number, number>();
  for (const [from, to] of edges) {
    const [region, part] = [regions.rootOf(from), parts.rootOf(from)];
    partMeters[part] += metersApart(vertices[from], vertices[to]);
    if (partMeters[part] >= partMeters[largestParts.get(region) ?? part]) largestParts.set(region, part);
  }
  const outdoors = new Set([...largestParts.values()].filter((part) => shores.depthAt(vertices[part]) === 0));
  return edges
    .filter(([from]) => outdoors.has(parts.rootOf(from)))
    .map(([from, to]) => ({ vertices: [vertices[from], vertices[to]], rule: MESH_RULE }));
}

/** Vertices on both sides of a ring. */
function besideRing(ring: Vertex[]): Vertex[] {
  const closed = [...ring, ring[0]].map(([x, y]) => ({ x, y }));
  const corners = simplify(closed, OUTLINE.toleranceMeters, true).map(({ x, y }): Vertex => [x, y]);
  const along = densified(corners, OUTLINE.spacingMeters).slice(1);
  return along.flatMap((vertex, index): Vertex[] => {
    const [arriving, leaving] = [
      direction(along.at(index - 1)!, vertex),
      direction(vertex, along[(index + 1) % along.length]),
    ];
    const [east, north] = direction([0, 0], [arriving[0] + leaving[0], arriving[1] + leaving[1]]);
    return [OUTLINE.clearanceMeters, -OUTLINE.clearanceMeters].map((meters) => [
      vertex[0] - meters * north,
      vertex[1] + meters * east,
    ]);
  });
}

/** NaN between equal vertices, which the filter by extent then drops. */
function direction(from: Vertex, to: Vertex): Vertex {
  const meters = metersApart(from, to);
  return [(to[0] - from[0]) / meters, (to[1] - from[1]) / meters];
}

/** Of equilateral triangles. */
function latticeOver(extent: Vertex[]): Vertex[] {
  const [west, south, east, north] = boundsOf(extent);
  const area = (east - west) * (north - south);
  const spacing = Math.max(LATTICE.leastSpacingMeters, Math.sqrt(area / LATTICE.mostPoints));
  const vertices: Vertex[] = [];
  for (let row = 0, y = south; y <= north; row++, y += (spacing * Math.sqrt(3)) / 2) {
    for (let x = west + ((row % 2) * spacing) / 2; x <= east; x += spacing) vertices.push([x, y]);
  }
  return vertices;
}

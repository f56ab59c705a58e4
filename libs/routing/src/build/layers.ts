import { type MapFeature, Shape, type SiteMap } from '@forage/api';
import type { LocalFrame, Point } from '@forage/geo';
import { isBuilding, isUnderground, isWater, pointsOf, ringsOf } from '@forage/map';
import { Flag } from '../network.ts';
import type { Polygon } from '../outlines.ts';
import { between, keyOf, lengthOf, metersApart, type Vertex } from '../plane.ts';
import { ferryRuleOf, type GateRule, gateRuleOf, type WayRule, wayRuleOf } from './way-rules.ts';

/** A gate bars only this much of a way on each side of it, so that a place beside the gate can still be reached. */
const GATE_METERS = 0.5;

export interface Line {
  vertices: Vertex[];
  rule: WayRule;
}

export interface Square {
  rings: Polygon;
  rule: WayRule;
}

/** What a router needs of a map, in meters. */
export interface Layers {
  lines: Line[];
  squares: Square[];
  water: Polygon[];
  buildings: Polygon[];
  /** Bridges that are mapped as areas, which says nothing of who may cross them. */
  bridges: Square[];
}

export function layersOf({ features }: SiteMap, frame: LocalFrame): Layers {
  const toVertex = ({ latitude, longitude }: Point): Vertex => [
    frame.eastMeters(longitude),
    frame.northMeters(latitude),
  ];
  const lineOf = (feature: MapFeature): Vertex[] => pointsOf(feature).map(toVertex);
  const polygonOf = (feature: MapFeature): Polygon => ringsOf(feature).map((ring) => ring.map(toVertex));

  const layers: Layers = { lines: [], squares: [], water: [], buildings: [], bridges: [] };
  const gates = new Map<number, GateRule>();
  for (const feature of features) {
    const { shape, tags } = feature;
    if (shape === Shape.POINT) {
      const gate = gateRuleOf(tags);
      if (gate) gates.set(keyOf(lineOf(feature)[0]), gate);
      continue;
    }
    const isFerry = shape === Shape.LINE && tags.route === 'ferry';
    const rule = isFerry ? ferryRuleOf(tags, lengthOf(lineOf(feature))) : wayRuleOf(tags);
    if (shape === Shape.LINE) {
      if (rule) layers.lines.push({ vertices: lineOf(feature), rule });
      // Its sidewalks take its name.
      else if (tags.highway && tags.name && !isUnderground(tags))
        layers.lines.push({
          vertices: lineOf(feature),
          rule: { flags: Flag.CLOSED, factor: 1, name: tags.name },
        });
      else if (isOpenWaterway(feature)) layers.water.push([thereAndBack(lineOf(feature))]);
    } else if (rule) layers.squares.push({ rings: polygonOf(feature), rule });
    else if (isWater(feature)) layers.water.push(polygonOf(feature));
    else if (tags.man_made === 'bridge')
      layers.bridges.push({
        rings: polygonOf(feature),
        rule: { flags: Flag.BRIDGE, factor: 1, name: tags.name ?? '' },
      });
    else if (isBuilding(feature) && tags.building !== 'roof' && !(Number(tags.layer) < 0))
      layers.buildings.push(polygonOf(feature));
  }
  return gates.size === 0
    ? layers
    : { ...layers, lines: layers.lines.flatMap((line) => cutAtGates(line, gates)) };
}

function isOpenWaterway({ tags }: MapFeature): boolean {
  return (tags.waterway === 'river' || tags.waterway === 'canal') && !isUnderground(tags);
}

/** A ring of no width, which has two banks as any river does. */
function thereAndBack(line: Vertex[]): Vertex[] {
  return [...line, ...line.slice(1, -1).reverse()];
}

function cutAtGates(line: Line, gates: Map<number, GateRule>): Line[] {
  const { vertices, rule } = line;
  const gateAt = vertices.map((vertex) => gates.get(keyOf(vertex)));
  if (!gateAt.some(Boolean)) return [line];
  const pieces: Line[] = [];
  let open: Vertex[] = gateAt[0] ? [] : [vertices[0]];
  const addGate = (gate: number, neighbor: number): Vertex => {
    const share = Math.min(1 / 3, GATE_METERS / metersApart(vertices[gate], vertices[neighbor]));
    const edge = between(vertices[gate], vertices[neighbor], share);
    const { flags, hours = rule.hours } = gateAt[gate]!;
    pieces.push({ vertices: [vertices[gate], edge], rule: { ...rule, flags: rule.flags | flags, hours } });
    return edge;
  };
  for (let index = 1; index < vertices.length; index++) {
    if (gateAt[index - 1]) open = [addGate(index - 1, index)];
    open.push(gateAt[index] ? addGate(index, index - 1) : vertices[index]);
    if (gateAt[index] || index === vertices.length - 1) pieces.push({ vertices: open, rule });
  }
  return pieces;
}

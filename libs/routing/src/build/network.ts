import type { Elevation, SiteMap } from '@forage/api';
import { type Box, boxCenter, boxSize, LocalFrame } from '@forage/geo';
import { elevationAt } from '@forage/map';
import Flatbush from 'flatbush';
import { contract } from '../hierarchy/contract.ts';
import {
  BARRING_FLAGS,
  Flag,
  type Graph,
  MOBILITIES,
  type Mobility,
  type Network,
  type Profile,
  stretchMeters,
} from '../network.ts';
import { outlineDataOf } from '../outlines.ts';
import { boundsOf, densified, type Vertex } from '../plane.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { graphOf } from './graph.ts';
import { type Layers, layersOf, type Line } from './layers.ts';
import { meshOf } from './open-ground.ts';
import { crossSquares } from './squares.ts';

/** Maps are full of scraps that join nothing, such as a courtyard. A walk must not be trapped on one. */
const MIN_NETWORK_METERS = 1000;
/** How far beyond a site a walk over open ground may start, or go for a bridge. */
const OPEN_GROUND_MARGIN_METERS = 1000;
/** About the width of a cell in the usual elevation grids. */
const HEIGHT_SPACING_METERS = 30;

/** Undefined for a map that says nothing about where one can walk. */
export function buildNetwork(map: SiteMap, bounds: Box, elevation?: Elevation): Network | undefined {
  const origin = boxCenter(bounds);
  const frame = new LocalFrame(origin);
  const layers = layersOf(map, frame);
  const toGraph = (lines: Line[]): Graph =>
    elevation
      ? graphOf(
          lines.map(({ vertices, rule }) => ({ vertices: densified(vertices, HEIGHT_SPACING_METERS), rule })),
          ([east, north]) => elevationAt(elevation, frame.pointAt(east, north)),
        )
      : graphOf(lines);

  const obstacles = [...layers.water, ...layers.buildings];
  const squares = crossSquares(layers);
  let graph = toGraph([...layers.lines, ...squares.lines]);
  let openAreas = squares.outlines;
  const kind = obstacles.length === 0 || hasStreets(graph, layers, bounds) ? 'ways' : 'openGround';
  if (kind === 'openGround') {
    const extent = extentOf(bounds);
    const known = bridgesAndLines(layers);
    graph = toGraph([...known, ...meshOf(extent, layers, known)]);
    openAreas = [[extent], ...obstacles];
  }
  if (graph.flags.every((flags) => flags & Flag.CLOSED)) return undefined;
  return {
    kind,
    origin,
    graph,
    stretchIndex: indexOf(graph),
    water: outlineDataOf(layers.water),
    openAreas: outlineDataOf(openAreas),
    profiles: profilesOf(graph),
  };
}

/** Bridges, squares and the odd historic lane are no street map: some network of it must reach across the place. */
function hasStreets(graph: Graph, { lines, water, buildings }: Layers, bounds: Box): boolean {
  const mapped = [...lines.map(({ vertices }) => vertices), ...water.flat(), ...buildings.flat()];
  const [west, south, east, north] = boundsOf(mapped.flat());
  const { widthMeters, heightMeters } = boxSize(bounds);
  const diagonal = Math.min(Math.hypot(east - west, north - south), Math.hypot(widthMeters, heightMeters));
  return networkMeters(graph, Flag.CLOSED | Flag.FERRY, Flag.BRIDGE | Flag.OPEN).some(
    (meters) => meters >= diagonal / 2,
  );
}

function extentOf(bounds: Box): Vertex[] {
  const { widthMeters, heightMeters } = boxSize(bounds);
  const [east, north] = [widthMeters, heightMeters].map((meters) => meters / 2 + OPEN_GROUND_MARGIN_METERS);
  return [
    [-east, -north],
    [east, -north],
    [east, north],
    [-east, north],
  ];
}

/** A bridge's outline may carry only a railway, so it is walked only on a map that has no ways over bridges. */
function bridgesAndLines({ lines, squares, bridges }: Layers): Line[] {
  const isBridge = ({ rule }: Pick<Line, 'rule'>): boolean =>
    (rule.flags & (Flag.BRIDGE | Flag.FERRY)) === Flag.BRIDGE;
  const decks = [...squares.filter(isBridge), ...(lines.some(isBridge) ? [] : bridges)];
  return [
    // Without streets, a ferry could not be walked to.
    ...lines.filter(({ rule }) => !(rule.flags & Flag.FERRY)),
    ...decks.flatMap(({ rings, rule }) =>
      rings.flatMap((ring) =>
        ring.map((vertex, index) => ({ vertices: [ring.at(index - 1)!, vertex], rule })),
      ),
    ),
  ];
}

function indexOf({ firstPoint, east, north, flags }: Graph): ArrayBufferLike {
  const index = new Flatbush(flags.length, 16, Float32Array);
  for (let stretch = 0; stretch < flags.length; stretch++) {
    const vertices: Vertex[] = [];
    for (let point = firstPoint[stretch]; point < firstPoint[stretch + 1]; point++)
      vertices.push([east[point], north[point]]);
    index.add(...boundsOf(vertices));
  }
  index.finish();
  return index.data;
}

function profilesOf(graph: Graph): Network['profiles'] {
  const profiles: Partial<Record<Mobility, Profile>> = {};
  for (const mobility of MOBILITIES) {
    const barring = BARRING_FLAGS[mobility];
    const twin = MOBILITIES.find(
      (other) =>
        profiles[other] &&
        graph.flags.every((flags) => !(flags & barring) === !(flags & BARRING_FLAGS[other])),
    );
    profiles[mobility] = twin ? profiles[twin] : profileOf(graph, barring, profiles.foot?.hierarchy.ranks);
  }
  return profiles as Network['profiles'];
}

function profileOf(graph: Graph, barring: number, ranks?: Int32Array): Profile {
  // A landing stage that only its ferry joins to anything is a scrap too.
  const meters = networkMeters(graph, barring | Flag.FERRY);
  const enough = Math.min(
    MIN_NETWORK_METERS,
    meters.reduce((most, length) => Math.max(most, length), 0),
  );
  const stretchWeights = Float64Array.from(graph.flags, (flags, stretch) =>
    flags & barring ? Infinity : stretchMeters(graph, stretch),
  );
  return {
    hierarchy: contract(graph.junctionCount, graph.junctionAtEnd, stretchWeights, ranks),
    isEntrance: graph.flags.map((flags, stretch) =>
      Number(!(flags & (barring | Flag.UNDERGROUND | Flag.FERRY)) && meters[stretch] >= enough),
    ),
  };
}

/** For each stretch, the length of all that it is connected to. */
function networkMeters(graph: Graph, barring: number, uncounted = 0): Float64Array {
  const { flags, junctionAtEnd, junctionCount } = graph;
  const networks = new DisjointSets(junctionCount);
  flags.forEach((own, stretch) => {
    if (!(own & barring)) networks.join(junctionAtEnd[2 * stretch], junctionAtEnd[2 * stretch + 1]);
  });
  const networkOf = (stretch: number): number => networks.rootOf(junctionAtEnd[2 * stretch]);
  const totals = new Float64Array(junctionCount);
  flags.forEach((own, stretch) => {
    if (!(own & (barring | uncounted))) totals[networkOf(stretch)] += stretchMeters(graph, stretch);
  });
  return Float64Array.from(flags, (_, stretch) => totals[networkOf(stretch)]);
}

import { LocalFrame, type Point } from '@forage/geo';
import { UNITS_PER_METER } from './hierarchy/hierarchy.ts';
import { type Source, UpwardSearch } from './hierarchy/upward-search.ts';
import {
  detourOf,
  Flag,
  METERS_PER_ASCENT,
  type Mobility,
  type Network,
  pointAtEnd,
  stretchMeters,
} from './network.ts';
import { Outlines } from './outlines.ts';
import { type Path, PathWriter, type Run } from './path.ts';
import { metersApart, type Vertex } from './plane.ts';
import type { Position } from './position.ts';
import { type Anchor, StretchFinder, valueAt, vertexAt } from './stretch-finder.ts';

/** Most places are this near a way. The search widens from here. */
const USUAL_OFF_WAY_METERS = 25;
/** Someone who cannot take the nearest way may stop this much farther off. Beyond it, what lies between is unknown. */
const MAX_STOP_SHORT_METERS = 25;
/** From a place in the open, the junctions in sight within this distance are walked to in a straight line. */
const SIGHT_METERS = 100;
/** Two places in the open that see each other, and are at most this far apart, are joined by a straight line. */
const MAX_STRAIGHT_METERS = 200;
/** The mesh of a large site is coarse, and one may walk anywhere on it. */
const OPEN_GROUND_REACH_METERS = 500;

/** One way of getting from a place to a junction. */
interface Exit extends Source {
  run: Run;
}

/** Distances and paths on a network, for one mobility. Distances are meters of level ground that take as long. */
export class Router {
  readonly #frame: LocalFrame;
  readonly #stretches: StretchFinder;
  readonly #water: Outlines;
  readonly #openAreas: Outlines;
  readonly #search: UpwardSearch;
  readonly #paths: PathWriter;
  readonly #detour: number;

  constructor(
    readonly network: Network,
    private readonly mobility: Mobility,
  ) {
    this.#frame = new LocalFrame(network.origin);
    this.#stretches = new StretchFinder(network);
    this.#water = new Outlines(network.water);
    this.#openAreas = new Outlines(network.openAreas);
    this.#search = new UpwardSearch(network.profiles[mobility].hierarchy);
    this.#paths = new PathWriter(network, this.#stretches, this.#openAreas);
    this.#detour = detourOf(network.kind);
  }

  /**
   * Undefined when no way that leads anywhere is near enough.
   * @param maxFartherMeters How much farther off than the nearest way one may be that suits the mobility.
   */
  locate(
    location: Point,
    maxOffWayMeters: number,
    maxFartherMeters = MAX_STOP_SHORT_METERS,
  ): Position | undefined {
    const vertex: Vertex = [
      this.#frame.eastMeters(location.longitude),
      this.#frame.northMeters(location.latitude),
    ];
    const reach = Math.max(
      maxOffWayMeters,
      this.network.kind === 'openGround' ? OPEN_GROUND_REACH_METERS : 0,
    );
    let anchor = this.#nearestAnchor(vertex, reach, 'foot');
    if (anchor && !this.network.profiles[this.mobility].isEntrance[anchor.stretch])
      anchor = this.#nearestAnchor(vertex, anchor.offWayMeters + maxFartherMeters, this.mobility);
    if (!anchor) return undefined;
    const inOpen = this.#openAreas.depthAt(vertex) % 2 === 1 && this.#openStretchesAround(vertex).length > 0;
    const place = { location, vertex, anchor, inOpen };
    return { ...place, label: this.#search.labelOf(this.#exitsOf(place)) };
  }

  /** A row for each origin, and in it a value for each destination. Infinity where there is no way. */
  metersBetween(origins: (Position | undefined)[], destinations: (Position | undefined)[]): Float64Array {
    const table = new Float64Array(origins.length * destinations.length).fill(Infinity);
    const isSquare =
      origins.length === destinations.length && origins.every((from, row) => from === destinations[row]);
    // A pair is measured once, from the side that has fewer places.
    const isTransposed = origins.length > destinations.length;
    const [few, many] = isTransposed ? [destinations, origins] : [origins, destinations];
    const labels = many.map((position) => position?.label ?? NO_LABEL);
    const heights = many.map((position) => (position ? this.#heightOf(position) : 0));
    few.forEach((from, first) => {
      if (!from) return;
      const weights = this.#search.weightsFrom(from.label, isSquare ? labels.slice(0, first + 1) : labels);
      const height = this.#heightOf(from);
      for (let second = 0; second < weights.length; second++) {
        const to = many[second];
        if (!to) continue;
        const meters = Math.min(
          weights[second] / UNITS_PER_METER,
          this.#metersAlongOneStretch(from, to),
          this.#metersStraight(from, to),
        );
        const climb = (METERS_PER_ASCENT / 2) * (heights[second] - height);
        if (!isTransposed) table[first * many.length + second] = Math.max(0, meters + climb);
        if (isTransposed || isSquare) table[second * few.length + first] = Math.max(0, meters - climb);
      }
    });
    return table;
  }

  /** Between two places that a way joins. */
  path(from: Position, to: Position): Path {
    const [weight] = this.#search.weightsFrom(from.label, [to.label]);
    const overJunctions = weight / UNITS_PER_METER;
    const along = this.#metersAlongOneStretch(from, to);
    if (this.#metersStraight(from, to) <= Math.min(overJunctions, along))
      return this.#paths.write(from, [], to);
    if (along <= overJunctions) {
      const run = { stretch: from.anchor.stretch, fromPoint: from.anchor.point, toPoint: to.anchor.point };
      return this.#paths.write(from, [run], to);
    }
    return this.#paths.write(from, this.#runsOverJunctions(from, to, weight), to);
  }

  #runsOverJunctions(from: Position, to: Position, weight: number): Run[] {
    const { graph } = this.network;
    const [exits, entries] = [this.#exitsOf(from), this.#exitsOf(to)];
    const { first, edges } = this.#search.wayBetween(exits, entries, weight);
    const runs = [exits.find((exit) => exit === first)!.run];
    let junction = first.node;
    for (const stretch of edges) {
      const end = graph.junctionAtEnd[2 * stretch] === junction ? 2 * stretch : 2 * stretch + 1;
      runs.push({ stretch, fromPoint: pointAtEnd(graph, end), toPoint: pointAtEnd(graph, end ^ 1) });
      junction = graph.junctionAtEnd[end ^ 1];
    }
    const { stretch, fromPoint, toPoint } = entries.find(({ node }) => node === junction)!.run;
    return [...runs, { stretch, fromPoint: toPoint, toPoint: fromPoint }];
  }

  /** A place in the water may leave it, but none crosses from one bank to the other. */
  #nearestAnchor(vertex: Vertex, maxMeters: number, mobility: Mobility): Anchor | undefined {
    const { isEntrance } = this.network.profiles[mobility];
    for (let radius = USUAL_OFF_WAY_METERS; ; radius *= 2) {
      const meters = Math.min(radius, maxMeters);
      const anchors = this.#stretches.anchorsAround(vertex, meters, (stretch) => isEntrance[stretch] === 1);
      const anchor = anchors.find((candidate) => !this.#water.blocks(vertex, candidate.vertex, 1));
      if (anchor || meters === maxMeters) return anchor;
    }
  }

  #openStretchesAround(vertex: Vertex): number[] {
    const { graph, profiles } = this.network;
    const { isEntrance } = profiles[this.mobility];
    const isOpen = (stretch: number): boolean =>
      (graph.flags[stretch] & Flag.OPEN) > 0 && isEntrance[stretch] === 1;
    return this.#stretches.around(vertex, SIGHT_METERS, isOpen);
  }

  /** The lightest first. */
  #exitsOf({ vertex, anchor, inOpen }: Omit<Position, 'label'>): Exit[] {
    const { graph } = this.network;
    const exitAt = (end: number, fromPoint: number, meters: number): Exit => ({
      node: graph.junctionAtEnd[end],
      weight: Math.round(UNITS_PER_METER * meters),
      run: { stretch: end >> 1, fromPoint, toPoint: pointAtEnd(graph, end) },
    });
    const offWay = this.#detour * anchor.offWayMeters;
    const along = valueAt(graph.metersAlong, anchor.point);
    const exits = [
      exitAt(2 * anchor.stretch, anchor.point, offWay + along),
      exitAt(2 * anchor.stretch + 1, anchor.point, offWay + stretchMeters(graph, anchor.stretch) - along),
    ];
    const ends = inOpen
      ? this.#openStretchesAround(vertex).flatMap((stretch) => [2 * stretch, 2 * stretch + 1])
      : [];
    const height = valueAt(graph.heights, anchor.point);
    for (const end of new Map(ends.map((each) => [graph.junctionAtEnd[each], each])).values()) {
      const point = pointAtEnd(graph, end);
      const junction = vertexAt(graph, point);
      if (this.#openAreas.blocks(vertex, junction)) continue;
      exits.push(
        exitAt(end, point, this.#acrossOpen(metersApart(vertex, junction), graph.heights[point] - height)),
      );
    }
    return exits.sort((first, second) => first.weight - second.weight);
  }

  #metersAlongOneStretch({ anchor: from }: Position, { anchor: to }: Position): number {
    if (from.stretch !== to.stretch) return Infinity;
    const { metersAlong } = this.network.graph;
    const along = Math.abs(valueAt(metersAlong, from.point) - valueAt(metersAlong, to.point));
    return along + this.#detour * (from.offWayMeters + to.offWayMeters);
  }

  #metersStraight(from: Position, to: Position): number {
    const meters = metersApart(from.vertex, to.vertex);
    if (meters > MAX_STRAIGHT_METERS) return Infinity;
    // Two places on one lawn are nearer to each other than to the ways around it.
    const isClear =
      (meters <= from.anchor.offWayMeters + to.anchor.offWayMeters &&
        !this.#water.blocks(from.vertex, to.vertex, 1)) ||
      (from.inOpen && to.inOpen && !this.#openAreas.blocks(from.vertex, to.vertex));
    return isClear ? this.#acrossOpen(meters, this.#heightOf(to) - this.#heightOf(from)) : Infinity;
  }

  #acrossOpen(meters: number, riseMeters: number): number {
    return this.#detour * meters + (METERS_PER_ASCENT / 2) * Math.abs(riseMeters);
  }

  #heightOf({ anchor }: Position): number {
    return valueAt(this.network.graph.heights, anchor.point);
  }
}

const NO_LABEL = new Int32Array();

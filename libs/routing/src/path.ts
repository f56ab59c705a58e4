import { LocalFrame, type Point } from '@forage/geo';
import { Flag, type Network } from './network.ts';
import type { Outlines } from './outlines.ts';
import { between, lengthOf, metersApart, turn, type Vertex } from './plane.ts';
import type { Position } from './position.ts';
import { type StretchFinder, vertexAt } from './stretch-finder.ts';

/** A street that is followed for less is only crossed. */
const MIN_STREET_METERS = 25;
/** A sidewalk has no name of its own. It takes that of a street this near, which runs the same way. */
const SIDEWALK = { meters: 20, leastCosine: 0.9 };
/** A vertex nearer than this to the line between its neighbors is no bend. */
const STRAIGHT_METERS = 0.05;

export interface Path {
  /** With both ends. */
  points: Point[];
  /** The named streets along it, in order. */
  streets: string[];
  /** Of the ways and gates along it that have any. */
  openingHours: string[];
  ferry: boolean;
}

/** A part of one stretch, in either direction. Its ends may lie between the graph's points. */
export interface Run {
  stretch: number;
  fromPoint: number;
  toPoint: number;
}

/** Turns runs into a line and the names along it. */
export class PathWriter {
  readonly #frame: LocalFrame;

  constructor(
    private readonly network: Network,
    private readonly stretches: StretchFinder,
    private readonly openAreas: Outlines,
  ) {
    this.#frame = new LocalFrame(network.origin);
  }

  write(from: Position, runs: Run[], to: Position): Path {
    const lines = runs.map((run) => this.#verticesOf(run));
    const { hours, flags } = this.network.graph;
    const bends = withoutStraightVertices(this.#tightened(from, runs, lines, to)).slice(1, -1);
    return {
      points: [from.location, ...bends.map((vertex) => this.#pointAt(vertex)), to.location],
      streets: this.#streetsAlong(runs, lines),
      openingHours: [...new Set(runs.flatMap(({ stretch }) => hours.get(stretch) ?? []))],
      ferry: runs.some(({ stretch }) => flags[stretch] & Flag.FERRY),
    };
  }

  #verticesOf({ fromPoint, toPoint }: Run): Vertex[] {
    const [low, high] = [Math.min(fromPoint, toPoint), Math.max(fromPoint, toPoint)];
    const points = [low];
    for (let point = Math.floor(low) + 1; point < high; point++) points.push(point);
    const vertices = [...points, high].map((point) => vertexAt(this.network.graph, point));
    return fromPoint <= toPoint ? vertices : vertices.reverse();
  }

  /** The edges of a mesh zigzag where a person would walk straight. */
  #tightened(from: Position, runs: Run[], lines: Vertex[][], to: Position): Vertex[] {
    const { graph, kind } = this.network;
    const steps = runs.flatMap(({ stretch }, run) => {
      const isOnMesh = kind === 'openGround' && (graph.flags[stretch] & Flag.OPEN) > 0;
      return lines[run].map((vertex) => ({ vertex, isOnMesh }));
    });
    const kept = [from.vertex];
    steps.forEach(({ vertex, isOnMesh }, index) => {
      const next = steps[index + 1]?.vertex ?? to.vertex;
      if (!isOnMesh || this.openAreas.blocks(kept.at(-1)!, next)) kept.push(vertex);
    });
    return [...kept, to.vertex];
  }

  #streetsAlong(runs: Run[], lines: Vertex[][]): string[] {
    const followed: { name: string; meters: number }[] = [];
    runs.forEach(({ stretch }, run) => {
      const name = this.#nameOf(stretch, lines[run]);
      if (!name) return;
      if (followed.at(-1)?.name !== name) followed.push({ name, meters: 0 });
      followed.at(-1)!.meters += lengthOf(lines[run]);
    });
    const names = followed.filter(({ meters }) => meters >= MIN_STREET_METERS).map(({ name }) => name);
    return names.filter((name, index) => name !== names[index - 1]);
  }

  #nameOf(stretch: number, line: Vertex[]): string {
    const { graph } = this.network;
    const { names, nameIndexes, flags, firstPoint } = graph;
    if (nameIndexes[stretch] || flags[stretch] & Flag.UNDERGROUND) return names[nameIndexes[stretch]];
    const [before, after] = line.slice((line.length >> 1) - 1);
    const isStreet = (other: number): boolean => nameIndexes[other] > 0 && !(flags[other] & Flag.UNDERGROUND);
    const street = this.stretches
      .anchorsAround(between(before, after, 0.5), SIDEWALK.meters, isStreet)
      .find((anchor) => {
        const point = Math.min(Math.floor(anchor.point), firstPoint[anchor.stretch + 1] - 2);
        const [start, end] = [vertexAt(graph, point), vertexAt(graph, point + 1)];
        const product =
          (end[0] - start[0]) * (after[0] - before[0]) + (end[1] - start[1]) * (after[1] - before[1]);
        return (
          Math.abs(product) > SIDEWALK.leastCosine * metersApart(start, end) * metersApart(before, after)
        );
      });
    return street ? names[nameIndexes[street.stretch]] : '';
  }

  /** To seven decimals, as the map has it. */
  #pointAt([east, north]: Vertex): Point {
    const { latitude, longitude } = this.#frame.pointAt(east, north);
    return { latitude: Math.round(latitude * 1e7) / 1e7, longitude: Math.round(longitude * 1e7) / 1e7 };
  }
}

function withoutStraightVertices(line: Vertex[]): Vertex[] {
  const kept = [line[0]];
  for (let index = 1; index < line.length - 1; index++) {
    const [before, vertex, after] = [kept.at(-1)!, line[index], line[index + 1]];
    const chord = metersApart(before, after);
    const isStraight =
      Math.abs(turn(before, vertex, after)) <= STRAIGHT_METERS * chord &&
      metersApart(before, vertex) + metersApart(vertex, after) <= chord + STRAIGHT_METERS;
    if (!isStraight) kept.push(vertex);
  }
  return [...kept, line.at(-1)!];
}

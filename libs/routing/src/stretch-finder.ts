import Flatbush from 'flatbush';
import type { Graph, Network } from './network.ts';
import { between, metersApart, type Vertex } from './plane.ts';

/** A place on a stretch. */
export interface Anchor {
  stretch: number;
  /** The graph's point before it, plus its share of the way to the next. */
  point: number;
  vertex: Vertex;
  /** From the place that was asked about. */
  offWayMeters: number;
}

/** Finds the stretches near a place. */
export class StretchFinder {
  readonly #graph: Graph;
  readonly #index: Flatbush;

  constructor({ graph, stretchIndex }: Network) {
    this.#graph = graph;
    this.#index = Flatbush.from(stretchIndex);
  }

  /** Those whose boxes come within the distance. */
  around([east, north]: Vertex, meters: number, passes: (stretch: number) => boolean): number[] {
    return this.#index.search(east - meters, north - meters, east + meters, north + meters, passes);
  }

  /** The nearest place on each stretch within the distance, the nearest first. */
  anchorsAround(place: Vertex, meters: number, passes: (stretch: number) => boolean): Anchor[] {
    return this.around(place, meters, passes)
      .map((stretch) => this.#anchorOn(stretch, place))
      .filter(({ offWayMeters }) => offWayMeters <= meters)
      .sort((first, second) => first.offWayMeters - second.offWayMeters);
  }

  #anchorOn(stretch: number, place: Vertex): Anchor {
    const { firstPoint, east, north } = this.#graph;
    let [nearest, least] = [0, Infinity];
    for (let point = firstPoint[stretch]; point < firstPoint[stretch + 1] - 1; point++) {
      const [alongEast, alongNorth] = [east[point + 1] - east[point], north[point + 1] - north[point]];
      const [toEast, toNorth] = [place[0] - east[point], place[1] - north[point]];
      const projected = (toEast * alongEast + toNorth * alongNorth) / (alongEast ** 2 + alongNorth ** 2) || 0;
      const share = Math.min(1, Math.max(0, projected));
      const squared = (toEast - share * alongEast) ** 2 + (toNorth - share * alongNorth) ** 2;
      if (squared < least) [nearest, least] = [point + share, squared];
    }
    const vertex = vertexAt(this.#graph, nearest);
    return { stretch, point: nearest, vertex, offWayMeters: metersApart(place, vertex) };
  }
}

/** @param point May lie between two of the graph's points. */
export function vertexAt({ east, north }: Graph, point: number): Vertex {
  const [before, after] = [Math.floor(point), Math.ceil(point)];
  return between([east[before], north[before]], [east[after], north[after]], point - before);
}

export function valueAt(values: Float32Array, point: number): number {
  const before = Math.floor(point);
  return values[before] + (point - before) * (values[Math.ceil(point)] - values[before]);
}

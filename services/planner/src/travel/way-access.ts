import { distanceMeters, LocalFrame, type Point } from '@forage/geo';
import KDBush from 'kdbush';
import type { WayGraph } from './way-graph.ts';

/** Maps are full of scraps that join nothing, such as a courtyard. A walk must not be trapped on one. */
const MIN_NETWORK_METERS = 1000;

/** Where a place meets the ways. */
export interface Access {
  location: Point;
  point: number;
  /** From the place to that point, across open ground. */
  offWayMeters: number;
}

/** Finds the nearest point from which one can walk on. */
export class WayAccess {
  readonly #frame: LocalFrame;
  readonly #index: KDBush;
  readonly #isEntrance: Uint8Array;

  constructor(
    private readonly graph: WayGraph,
    origin: Point,
  ) {
    const { latitudes, longitudes, inTunnel } = graph;
    this.#frame = new LocalFrame(origin);
    this.#index = new KDBush(latitudes.length, 64, Float32Array);
    latitudes.forEach((latitude, point) =>
      this.#index.add(this.#frame.eastMeters(longitudes[point]), this.#frame.northMeters(latitude)),
    );
    this.#index.finish();
    const networkMeters = networkMetersByStretch(graph);
    const enough = Math.min(
      MIN_NETWORK_METERS,
      networkMeters.reduce((most, meters) => Math.max(most, meters), 0),
    );
    this.#isEntrance = inTunnel.map((tunnel, stretch) => Number(!tunnel && networkMeters[stretch] >= enough));
  }

  locationOf(point: number): Point {
    return { latitude: this.graph.latitudes[point], longitude: this.graph.longitudes[point] };
  }

  nearest(location: Point, withinMeters: number): Access | undefined {
    const [east, north] = [
      this.#frame.eastMeters(location.longitude),
      this.#frame.northMeters(location.latitude),
    ];
    let best: Access | undefined;
    for (const point of this.#index.within(east, north, withinMeters)) {
      if (!this.#isEntrance[this.graph.stretchOfPoint[point]]) continue;
      const offWayMeters = distanceMeters(location, this.locationOf(point));
      if (!best || offWayMeters < best.offWayMeters) best = { location, point, offWayMeters };
    }
    return best;
  }
}

/** The length of all that each stretch is connected to, by union-find. */
function networkMetersByStretch({ junctionCount, junctionAtEnd, stretchMeters }: WayGraph): Float64Array {
  const parents = Int32Array.from({ length: junctionCount }, (_, junction) => junction);
  const rootAt = (end: number): number => {
    let junction = junctionAtEnd[end];
    while (parents[junction] !== junction) junction = parents[junction] = parents[parents[junction]];
    return junction;
  };
  stretchMeters.forEach((_, stretch) => (parents[rootAt(2 * stretch)] = rootAt(2 * stretch + 1)));
  const totals = new Float64Array(junctionCount);
  stretchMeters.forEach((meters, stretch) => (totals[rootAt(2 * stretch)] += meters));
  return stretchMeters.map((_, stretch) => totals[rootAt(2 * stretch)]);
}

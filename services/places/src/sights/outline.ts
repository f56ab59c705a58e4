import { type MapFeature, Shape } from '@forage/api';
import type { LocalFrame } from '@forage/geo';
import { metersBetween, type Place, placeAt } from '@forage/geo/plane';
import { pointsOf, ringsOf } from '@forage/map';

export type Extent = [west: number, south: number, east: number, north: number];

/** A shape on the site's flat map: any number of points, lines and areas. */
export class Outline {
  readonly extent: Extent = [Infinity, Infinity, -Infinity, -Infinity];
  /** A point is a line of no length, and a ring ends where it starts. */
  readonly #lines: Place[][];
  /** The rings of each area. */
  readonly #areas: Place[][][];

  constructor(lines: Place[][], areas: Place[][][] = []) {
    this.#areas = areas.map((rings) => rings.map((ring) => [...ring, ring[0]]));
    this.#lines = lines.map((line) => (line.length > 1 ? line : [line[0], line[0]]));
    for (const rings of this.#areas) for (const ring of rings) this.#lines.push(ring);
    for (const line of this.#lines)
      for (const { east, north } of line) {
        this.extent[0] = Math.min(this.extent[0], east);
        this.extent[1] = Math.min(this.extent[1], north);
        this.extent[2] = Math.max(this.extent[2], east);
        this.extent[3] = Math.max(this.extent[3], north);
      }
  }

  static of(features: MapFeature[], frame: LocalFrame): Outline {
    const [lines, areas]: [Place[][], Place[][][]] = [[], []];
    for (const feature of features) {
      if (feature.shape !== Shape.AREA) lines.push(pointsOf(feature).map((point) => placeAt(frame, point)));
      else areas.push(ringsOf(feature).map((ring) => ring.map((point) => placeAt(frame, point))));
    }
    return new Outline(lines, areas);
  }

  /** The diagonal of its extent. */
  get spanMeters(): number {
    const [west, south, east, north] = this.extent;
    return Math.hypot(east - west, north - south);
  }

  /** The nearest place on its lines and edges. */
  nearest(place: Place): Place {
    let [best, least] = [place, Infinity];
    for (const line of this.#lines) {
      for (let at = 1; at < line.length; at++) {
        const from = line[at - 1];
        const [alongEast, alongNorth] = [line[at].east - from.east, line[at].north - from.north];
        const projection = (place.east - from.east) * alongEast + (place.north - from.north) * alongNorth;
        const share = Math.min(1, Math.max(0, projection / (alongEast ** 2 + alongNorth ** 2) || 0));
        const [east, north] = [from.east + share * alongEast, from.north + share * alongNorth];
        const squared = (east - place.east) ** 2 + (north - place.north) ** 2;
        if (squared < least) [best, least] = [{ east, north }, squared];
      }
    }
    return best;
  }

  /** Zero inside an area and in its courtyards. */
  metersTo(place: Place): number {
    return this.surrounds(place) ? 0 : metersBetween(place, this.nearest(place));
  }

  /** Whether the place is inside an area or in one of its courtyards. */
  surrounds(place: Place): boolean {
    const [west, south, east, north] = this.extent;
    if (place.east < west || place.east > east || place.north < south || place.north > north) return false;
    const beyond = { east: east + 1, north: place.north };
    return this.#areas.some((rings) => rings.some((ring) => crossings(ring, place, beyond).length % 2 === 1));
  }

  /** How far along the way from one place to another it is first crossed, from 0 to 1, or Infinity. */
  firstCrossing(from: Place, to: Place): number {
    return this.#lines.reduce((first, line) => Math.min(first, ...crossings(line, from, to)), Infinity);
  }

  /** Places along its lines and edges, at most this far apart, each with the length that it stands for. */
  samples(stepMeters: number): (Place & { meters: number })[] {
    return this.#lines.flatMap((line) =>
      line.slice(1).flatMap((to, at) => {
        const from = line[at];
        const length = Math.max(metersBetween(from, to), 0.01);
        const count = Math.ceil(length / stepMeters);
        return Array.from({ length: count }, (_, step) => ({
          east: from.east + ((step + 0.5) / count) * (to.east - from.east),
          north: from.north + ((step + 0.5) / count) * (to.north - from.north),
          meters: length / count,
        }));
      }),
    );
  }
}

/** The shares of the way from one place to another at which it crosses the line. */
function crossings(line: Place[], from: Place, to: Place): number[] {
  const [alongEast, alongNorth] = [to.east - from.east, to.north - from.north];
  const sideOf = ({ east, north }: Place): number =>
    alongEast * (north - from.north) - alongNorth * (east - from.east);
  const shares: number[] = [];
  for (let at = 1, before = sideOf(line[0]); at < line.length; at++) {
    const after = sideOf(line[at]);
    if (before > 0 !== after > 0) {
      const [start, end, part] = [line[at - 1], line[at], before / (before - after)];
      const east = start.east + part * (end.east - start.east) - from.east;
      const north = start.north + part * (end.north - start.north) - from.north;
      const share = (east * alongEast + north * alongNorth) / (alongEast ** 2 + alongNorth ** 2);
      if (share >= 0 && share <= 1) shares.push(share);
    }
    before = after;
  }
  return shares;
}

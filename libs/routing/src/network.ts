// A map made ready for routing. It is plain data, mostly typed arrays, so that it is stored and loaded as it is.
import type { Point } from '@forage/geo';
import type { Hierarchy } from './hierarchy/hierarchy.ts';
import type { OutlineData } from './outlines.ts';

export const MOBILITIES = ['foot', 'noSteps', 'wheelchair'] as const;
export type Mobility = (typeof MOBILITIES)[number];

/** What is true of a stretch. */
export const Flag = {
  STEPS: 1,
  NO_WHEELCHAIR: 2,
  CLOSED: 4,
  /** A place above it is not on it. */
  UNDERGROUND: 8,
  BRIDGE: 16,
  /** It crosses or borders ground on which one may walk in any direction. */
  OPEN: 32,
  FERRY: 64,
} as const;

export const BARRING_FLAGS: Record<Mobility, number> = {
  foot: Flag.CLOSED,
  noSteps: Flag.CLOSED | Flag.STEPS,
  wheelchair: Flag.CLOSED | Flag.NO_WHEELCHAIR,
};

/**
 * Naismith's rule as Scarf (2007) states it: a meter of ascent takes as long as this many on the level. Half of it
 * is charged for every meter up or down, which is the same in both directions and so can be part of the graph. The
 * other half depends only on the heights of a leg's two ends.
 */
export const METERS_PER_ASCENT = 7.92;

/**
 * Ways cut into stretches that run from one junction to the next. Stretch `s` has the ends `2s` and `2s + 1`.
 * Coordinates are meters from the network's origin.
 */
export interface Graph {
  junctionCount: number;
  junctionAtEnd: Int32Array;
  /** The points of stretch `s` are `firstPoint[s]` up to `firstPoint[s + 1]`. */
  firstPoint: Int32Array;
  flags: Uint8Array;
  /** By stretch, an index into `names`, where 0 is no name. */
  nameIndexes: Int32Array;
  names: string[];
  /** The `opening_hours` of the stretches that have any. */
  hours: Map<number, string>;
  /** By point. */
  east: Float32Array;
  north: Float32Array;
  heights: Float32Array;
  /** By point, meters of level ground from the start of its stretch. */
  metersAlong: Float32Array;
}

/** The part of a graph that one mobility can use. */
export interface Profile {
  hierarchy: Hierarchy;
  /** By stretch, whether a walk may begin or end on it. */
  isEntrance: Uint8Array;
}

export interface Network {
  /** `openGround` is for a map without streets: a mesh around its water and buildings, and over its bridges. */
  kind: 'ways' | 'openGround';
  origin: Point;
  graph: Graph;
  /** A Flatbush of the stretches. */
  stretchIndex: ArrayBufferLike;
  water: OutlineData;
  /** One may walk in any direction wherever an odd number of these hold the place. */
  openAreas: OutlineData;
  /** Mobilities that are barred from the same stretches share one. */
  profiles: Record<Mobility, Profile>;
}

/** With no paths known, a walk is typically a quarter longer than the straight line. */
export function detourOf(kind: Network['kind']): number {
  return kind === 'openGround' ? 1.25 : 1;
}

export function stretchMeters({ metersAlong, firstPoint }: Graph, stretch: number): number {
  return metersAlong[firstPoint[stretch + 1] - 1];
}

export function pointAtEnd({ firstPoint }: Graph, end: number): number {
  return firstPoint[(end + 1) >> 1] - (end & 1);
}

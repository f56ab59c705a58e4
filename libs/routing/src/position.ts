import type { Point } from '@forage/geo';
import type { Label } from './hierarchy/upward-search.ts';
import type { Vertex } from './plane.ts';
import type { Anchor } from './stretch-finder.ts';

/** A place as one router knows it, with all that is slow to find out about it. */
export interface Position {
  location: Point;
  vertex: Vertex;
  /** Where it meets the ways. */
  anchor: Anchor;
  /** On a square or on open ground, from where one sets off in any direction. */
  inOpen: boolean;
  label: Label;
}

/** Positions in two arrays, which load at once. A place that is out of reach has none. */
export interface PackedPositions {
  values: Float64Array;
  labels: Int32Array;
}

const VALUE_COUNT = 11;

export function packPositions(positions: (Position | undefined)[]): PackedPositions {
  const values = new Float64Array(VALUE_COUNT * positions.length);
  const labels = new Int32Array(positions.reduce((sum, position) => sum + (position?.label.length ?? 0), 0));
  let labelEnd = 0;
  positions.forEach((position, index) => {
    if (!position) return;
    const { location, vertex, anchor, inOpen, label } = position;
    const place = [location.latitude, location.longitude, ...vertex];
    const access = [anchor.stretch, anchor.point, ...anchor.vertex, anchor.offWayMeters];
    values.set([label.length, Number(inOpen), ...place, ...access], VALUE_COUNT * index);
    labels.set(label, labelEnd);
    labelEnd += label.length;
  });
  return { values, labels };
}

export function unpackPositions({ values, labels }: PackedPositions): (Position | undefined)[] {
  let labelEnd = 0;
  return Array.from({ length: values.length / VALUE_COUNT }, (_, index) => {
    let value = VALUE_COUNT * index;
    const next = (): number => values[value++];
    const label = labels.subarray(labelEnd, (labelEnd += next()));
    if (label.length === 0) return undefined;
    return {
      label,
      inOpen: next() === 1,
      location: { latitude: next(), longitude: next() },
      vertex: [next(), next()],
      anchor: { stretch: next(), point: next(), vertex: [next(), next()], offWayMeters: next() },
    };
  });
}

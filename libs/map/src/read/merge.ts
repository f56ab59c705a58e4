// Makes one map of several files, which often hold the same things.
import { type MapFeature, Shape } from '@forage/api';
import { boxHolds, boxOf, pointCountOf } from '../geometry.ts';
import { isClosed } from '../join-lines.ts';
import { MAX_MAP_FEATURES, MAX_MAP_POINTS } from '../limits.ts';
import { tooLarge } from './errors.ts';

/** About 30 m: two files' outlines of one thing differ when one is older, or simplified. */
const SAME_PLACE_DEGREES = 0.0003;

export class MergedMap {
  readonly features: MapFeature[] = [];
  readonly #byGeometry = new Map<number, MapFeature>();
  /** The features of earlier files. In one file, those that share an id are pieces of one way. */
  readonly #byId = new Map<string, MapFeature[]>();
  #indexedCount = 0;
  #pointCount = 0;

  startFile(): void {
    for (const feature of this.features.slice(this.#indexedCount))
      if (feature.featureId)
        this.#byId.set(feature.featureId, [...(this.#byId.get(feature.featureId) ?? []), feature]);
    this.#indexedCount = this.features.length;
  }

  add(feature: MapFeature): void {
    const hash = hashOf(feature);
    const twin = this.#byGeometry.get(hash);
    const known =
      twin && isSameThing(twin, feature)
        ? twin
        : this.#byId.get(feature.featureId)?.find((earlier) => isSamePlace(earlier, feature));
    if (!known) {
      this.features.push(feature);
      this.#byGeometry.set(hash, feature);
      this.#pointCount += pointCountOf(feature);
      if (this.#pointCount > MAX_MAP_POINTS || this.features.length > MAX_MAP_FEATURES) throw tooLarge();
      return;
    }
    known.tags = { ...known.tags, ...feature.tags };
    known.featureId ||= feature.featureId;
    if ((feature.shape - known.shape || pointCountOf(feature) - pointCountOf(known)) <= 0) return;
    this.#pointCount += pointCountOf(feature) - pointCountOf(known);
    Object.assign(known, {
      shape: feature.shape,
      coordinates: feature.coordinates,
      ringSizes: feature.ringSizes,
    });
  }
}

/** The same whichever way a line runs and wherever a ring starts. */
function hashOf({ shape, coordinates }: MapFeature): number {
  let sum: number = shape;
  for (let at = isClosed(coordinates) ? 2 : 0; at < coordinates.length; at += 2) {
    const mixed = Math.imul(coordinates[at], 0x9e3779b1) ^ coordinates[at + 1];
    sum += Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  }
  return sum >> 1;
}

function isSameThing(first: MapFeature, second: MapFeature): boolean {
  if (first.shape !== second.shape || first.coordinates.length !== second.coordinates.length) return false;
  const [one, other] = [boxOf(first), boxOf(second)];
  if (!boxHolds(one, other) || !boxHolds(other, one)) return false;
  if (first.featureId && second.featureId) return first.featureId === second.featureId;
  return Object.entries(first.tags).every(([key, value]) => (second.tags[key] ?? value) === value);
}

/** Lines must match closely, since a piece that the other lacks would break a path. */
function isSamePlace(first: MapFeature, second: MapFeature): boolean {
  const [small, large] = [first, second].sort(
    (one, other) => one.shape - other.shape || pointCountOf(one) - pointCountOf(other),
  );
  return boxHolds(boxOf(large), boxOf(small), large.shape === Shape.LINE ? 0 : SAME_PLACE_DEGREES);
}

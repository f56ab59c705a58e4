import type { NameSource } from '@forage/api';
import type { PlaceName } from '@forage/content';
import type { Place } from '@forage/geo/plane';
import type { Outline } from './outline.ts';

/** Something that people may have come to photograph: a feature of the map, a landmark, or a name in captions. */
export interface Subject {
  name: string;
  source: NameSource;
  /** What else it is called, of which a customer could be shown any. */
  otherNames: string[];
  /** Its names in other languages, and those of its parts. They only serve to recognize it. */
  aliases: string[];
  /** The names that photographers use for it. */
  placeNames: PlaceName[];
  form: Form;
  center: Place;
  outline: Outline;
  heightMeters: number;
  /** The odds that a photo taken right beside it is of it. */
  notability: number;
  /** Only the map names it, and gives no reason to come. */
  isOrdinary: boolean;
  /** How far people stand back from it. */
  reachMeters: number;
  kind: string;
  featureId: string;
  entryFee: boolean | undefined;
  entryHours: string;
}

/**
 * - `building`: seen from around, and entered.
 * - `object`: seen from around.
 * - `grounds`: a park or a square, seen from within.
 * - `water`: seen from its edge.
 * - `way`: a street or a bridge, on which people stand.
 * - `vicinity`: only captions tell of it, and they say where people stood, not where it is.
 */
export type Form = 'building' | 'object' | 'grounds' | 'water' | 'way' | 'vicinity';

export const UNMAPPED = {
  otherNames: [],
  aliases: [],
  placeNames: [],
  heightMeters: 0,
  isOrdinary: false,
  kind: '',
  featureId: '',
  entryFee: undefined,
  entryHours: '',
} satisfies Partial<Subject>;

export function mostNotableFirst(first: Subject, second: Subject): number {
  return second.notability - first.notability;
}

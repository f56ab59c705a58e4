// Finds a map's streets and named places by what someone has typed of their names.
import { type MapFeature, type MapPlace, Shape, type SiteMap } from '@forage/api';
import { compactLabel } from '@forage/content';
import { distanceMeters } from '@forage/geo';
import { centerOf, pointCountOf } from '@forage/map';

const MAX_PLACE_COUNT = 8;
/** Within this distance, two features of one name are one place. A street comes in many ways. */
const SAME_PLACE_METERS = { street: 2000, other: 150 };
/** The first of these tags that a feature has gives its kind. */
const KIND_KEYS = [
  'railway',
  'highway',
  'tourism',
  'amenity',
  'historic',
  'leisure',
  'shop',
  'place',
  'building',
];

export class NameSearch {
  /** Shorter names first, since more of them has been typed. Of one name, the larger features. */
  readonly #named: { label: string; feature: MapFeature }[];

  constructor({ features }: SiteMap) {
    this.#named = features
      .filter(({ tags }) => tags.name)
      .map((feature) => ({ label: compactLabel(feature.tags.name), feature }))
      .sort((a, b) => a.label.length - b.label.length || pointCountOf(b.feature) - pointCountOf(a.feature));
  }

  /** Names that have every word of the query, those that begin with its first word first. */
  find(query: string): MapPlace[] {
    const words = query.split(/\s+/).map(compactLabel).filter(Boolean);
    if (words.length === 0) return [];
    const matches = this.#named
      .filter(({ label }) => words.every((word) => label.includes(word)))
      .sort((a, b) => Number(b.label.startsWith(words[0])) - Number(a.label.startsWith(words[0])));
    const places: MapPlace[] = [];
    for (const { feature } of matches) {
      const place = { name: feature.tags.name, kind: kindOf(feature), location: centerOf(feature) };
      if (!places.some((other) => isSamePlace(place, other))) places.push(place);
      if (places.length === MAX_PLACE_COUNT) break;
    }
    return places;
  }
}

function kindOf({ shape, tags }: MapFeature): string {
  if (tags.highway && shape !== Shape.POINT) return 'street';
  return KIND_KEYS.map((key) => tags[key]).find((value) => value && value !== 'yes') ?? '';
}

function isSamePlace(first: MapPlace, second: MapPlace): boolean {
  if (first.name !== second.name || (first.kind === 'street') !== (second.kind === 'street')) return false;
  const meters = distanceMeters(first.location!, second.location!);
  return meters < SAME_PLACE_METERS[first.kind === 'street' ? 'street' : 'other'];
}

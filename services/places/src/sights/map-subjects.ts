// The named things of a map, each once, however many features it is drawn with.
import { type MapFeature, NameSource, Shape } from '@forage/api';
import { compactLabel, isReadable } from '@forage/content';
import type { LocalFrame } from '@forage/geo';
import { meanPlace, type Place, placeAt } from '@forage/geo/plane';
import {
  areaSquareMeters,
  centerOf,
  heightMeters,
  isBuilding,
  isUnderground,
  isWater,
  USUAL_HEIGHT_METERS,
} from '@forage/map';
import { groupBy } from '@forage/snapshot';
import type { Buildings } from './buildings.ts';
import { extentAround, extentOf, indexExtents, widened } from './extents.ts';
import { fameOf, isSign, kindOf } from './notability.ts';
import { Outline } from './outline.ts';
import { type Form, mostNotableFirst, type Subject } from './subject.ts';

/** Nothing farther from every spot is looked at. */
const MAX_DISTANCE_METERS = { ordinary: 120, wellKnown: 1000 };
/** Features of one name that come this close are one thing. */
const SAME_THING_METERS = 40;
/** A river, a road or a district is the setting of many sights, and not one itself. */
const MAX_SPAN_METERS = {
  water: 1500,
  way: 3000,
  grounds: 5000,
  building: Infinity,
  object: 1500,
  vicinity: 0,
};
/** A shorter bridge is a piece of its street. */
const MIN_BRIDGE_METERS = 80;
const SETTING_NOTABILITY = 0.1;
/** Kind, fame and bulk tell much the same, so their product overstates the greatest. */
const MAX_NOTABILITY = 40;
/** By kind and fame, an office block or a hotel has less, and most statues and fountains less than twice as much. */
const MIN_WELL_KNOWN = 1.5;
const OTHER_NAME_KEYS = ['alt_name', 'loc_name', 'short_name', 'official_name', 'name:en', 'int_name'];
/** Mapped as a point, these fill the building that the point is in. */
const FILLS_BUILDING =
  /^(museum|aquarium|place_of_worship|theatre|concert_hall|casino|library|townhall|castle|palace)$/;

export function mapSubjects(
  features: MapFeature[],
  spots: Place[],
  buildings: Buildings,
  frame: LocalFrame,
): Subject[] {
  const spotsIn = indexExtents(spots, (spot) => extentAround(spot, 0));
  const named = features.filter(
    (feature) =>
      isReadable(nameOf(feature)) &&
      !isSign(feature.tags) &&
      !isUnderground(feature.tags) &&
      spotsIn(
        widened(
          extentOf(feature, frame),
          MAX_DISTANCE_METERS[weightOf(feature) < MIN_WELL_KNOWN ? 'ordinary' : 'wellKnown'],
        ),
      ).length > 0,
  );
  const namesakes = groupBy(named, (feature) => `${isStreet(feature)} ${compactLabel(nameOf(feature))}`);
  const subjects = [...namesakes.values()]
    .flatMap((some) => touchingGroups(some, frame))
    .map((group) => subjectOf(withFootprint(group, buildings, frame), frame));
  return withoutParts(subjects.sort(mostNotableFirst));
}

function nameOf({ tags }: MapFeature): string {
  return (tags['bridge:name'] ?? tags.name ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

function weightOf({ tags }: MapFeature): number {
  return kindOf(tags).weight * fameOf(tags);
}

function isStreet({ shape, tags }: MapFeature): boolean {
  return shape === Shape.LINE && tags.highway !== undefined && (tags.bridge ?? 'no') === 'no';
}

function touchingGroups(features: MapFeature[], frame: LocalFrame): MapFeature[][] {
  if (features.length === 1) return [features];
  const featuresIn = indexExtents(features, (feature) => extentOf(feature, frame));
  const left = new Set(features);
  const groups: MapFeature[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const member of group) {
      for (const other of featuresIn(widened(extentOf(member, frame), SAME_THING_METERS)))
        if (left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups;
}

function withFootprint(group: MapFeature[], buildings: Buildings, frame: LocalFrame): MapFeature[] {
  const [first] = group;
  if (group.some(({ shape }) => shape !== Shape.POINT) || !FILLS_BUILDING.test(kindOf(first.tags).kind))
    return group;
  const building = buildings.at(placeAt(frame, centerOf(first)));
  return building && building.tags.name === undefined ? [...group, building] : group;
}

function subjectOf(group: MapFeature[], frame: LocalFrame): Subject {
  const ranked = group.toSorted((first, second) => weightOf(second) - weightOf(first));
  const tags: MapFeature['tags'] = Object.assign({}, ...ranked.map((feature) => feature.tags).reverse());
  const areas = group.filter(({ shape }) => shape === Shape.AREA);
  const outline = Outline.of(areas.length > 0 ? areas : group, frame);
  const squareMeters = Math.max(0, ...areas.map(areaSquareMeters));
  const form = formOf(group, tags, squareMeters);
  const height = heightMeters(tags) ?? (form === 'building' ? USUAL_HEIGHT_METERS : 0);
  const { kind, weight } = kindOn(form, tags, outline);
  const isSetting = outline.spanMeters > MAX_SPAN_METERS[form];
  const notability = isSetting
    ? SETTING_NOTABILITY
    : Math.min(MAX_NOTABILITY, weight * fameOf(tags) * bulkOf(form, squareMeters, height));
  const name = nameOf(ranked.find(nameOf)!);
  const english = /\p{sc=Latin}/u.test(name) ? undefined : tags['name:en'];
  const centers = (areas.length > 0 ? areas : group).map((feature) => placeAt(frame, centerOf(feature)));
  return {
    name: english ? `${name} (${english})` : name,
    source: NameSource.MAP,
    otherNames: [
      ...OTHER_NAME_KEYS.flatMap((key) => tags[key]?.split(';') ?? []),
      tags.wikipedia?.replace(/^[\w-]+:| \(.*\)$|.*#.*/g, '') ?? '',
    ].filter(isReadable),
    aliases: [name, ...Object.keys(tags).flatMap((key) => (/^name:|^old_name$/.test(key) ? tags[key] : []))],
    placeNames: [],
    form,
    center: form === 'way' ? outline.nearest(meanPlace(centers)) : meanPlace(centers),
    outline,
    heightMeters: height,
    notability,
    isOrdinary: weight * fameOf(tags) < (form === 'object' ? 2 : 1) * MIN_WELL_KNOWN,
    reachMeters: reachOf(form, squareMeters, height),
    kind,
    featureId: ranked[0].featureId,
    entryFee: tags.fee === undefined ? undefined : !/^(no|donation)$/.test(tags.fee),
    entryHours: tags.opening_hours ?? '',
  };
}

function formOf(group: MapFeature[], tags: MapFeature['tags'], squareMeters: number): Form {
  if (group.some(isBuilding)) return 'building';
  if (tags.man_made === 'bridge' || tags.man_made === 'pier') return 'way';
  if (tags.amenity === 'fountain' || tags.tourism === 'artwork') return 'object';
  if (group.some(isWater) || (tags.waterway && tags.waterway !== 'waterfall')) return 'water';
  if (squareMeters === 0)
    return tags.highway || (tags.railway && tags.railway !== 'station')
      ? 'way'
      : tags.place
        ? 'grounds'
        : 'object';
  return squareMeters > 1000 || tags.place || tags.highway || tags.leisure ? 'grounds' : 'object';
}

/** What the tags do not say outright. */
function kindOn(form: Form, tags: MapFeature['tags'], outline: Outline): { kind: string; weight: number } {
  const tagged = kindOf(tags);
  if (tags.tourism === 'attraction') return { kind: tagged.kind, weight: Math.max(tagged.weight, 2.5) };
  if (tagged.weight > 1) return tagged;
  if (
    form === 'way' &&
    !tags.railway &&
    (tags.bridge ?? 'no') !== 'no' &&
    outline.spanMeters >= MIN_BRIDGE_METERS
  )
    return { kind: 'bridge', weight: 2 };
  if (form === 'grounds' && tags.highway === 'pedestrian') return { kind: 'square', weight: 1.3 };
  if (form === 'water' && tags.natural === 'water' && !/river|canal|stream/.test(tags.water ?? ''))
    return { kind: 'water', weight: 1.3 };
  return form === 'way' ? { kind: 'street', weight: tagged.weight } : tagged;
}

/** 1 for a building of 1,000 m² and four floors. */
function bulkOf(form: Form, squareMeters: number, height: number): number {
  const tallness = Math.min(2.5, Math.sqrt(Math.max(1, height / USUAL_HEIGHT_METERS)));
  if (form !== 'building' && form !== 'water') return tallness;
  const usualSquareMeters = form === 'building' ? 1000 : 5000;
  return tallness * Math.min(2, Math.max(0.6, (squareMeters / usualSquareMeters) ** 0.35));
}

/** A frame holds a subject from about as far away as the subject is large. */
function reachOf(form: Form, squareMeters: number, height: number): number {
  if (form === 'way') return 20;
  if (form === 'grounds') return squareMeters > 0 ? 15 : 40;
  if (form === 'water') return 35;
  return Math.min(150, 18 + 0.4 * Math.min(70, Math.sqrt(squareMeters)) + 0.6 * height);
}

/** What lies within a notable building or in its courtyard is a part of it: a gate, a gallery, a fountain. */
function withoutParts(ranked: Subject[]): Subject[] {
  const wholesIn = indexExtents(
    ranked.filter(({ form, notability }) => form === 'building' && notability >= 2),
    ({ outline }) => outline.extent,
  );
  return ranked.filter((part) => {
    const whole = wholesIn(extentAround(part.center, 0)).find(
      ({ outline, notability }) =>
        notability > part.notability &&
        outline.spanMeters >= part.outline.spanMeters &&
        outline.surrounds(part.center),
    );
    if (whole && part.notability >= 1) whole.aliases.push(part.name);
    return !whole;
  });
}

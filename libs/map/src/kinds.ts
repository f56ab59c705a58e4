// What a feature is, by OpenStreetMap's tags.
import { type MapFeature, Shape } from '@forage/api';

export type Tags = MapFeature['tags'];

const METERS_PER_FOOT = 0.3048;
const METERS_PER_LEVEL = 3;
/** The tallest building has 828 m, so more is a slip of the hand or a height above the sea. */
const MAX_HEIGHT_METERS = 1000;

const GREEN: Record<string, RegExp> = {
  leisure: /^(park|garden|golf_course|common|nature_reserve|dog_park|pitch|playground)$/,
  landuse:
    /^(grass|forest|meadow|village_green|recreation_ground|cemetery|orchard|vineyard|allotments|flowerbed)$/,
  natural: /^(wood|scrub|grassland|heath|wetland)$/,
  amenity: /^grave_yard$/,
};

/** A building's footprint. */
export function isBuilding({ shape, tags }: MapFeature): boolean {
  return shape === Shape.AREA && tags.building !== undefined && tags.building !== 'no';
}

/** An area of open water. */
export function isWater({ shape, tags }: MapFeature): boolean {
  return (
    shape === Shape.AREA &&
    !isUnderground(tags) &&
    (tags.natural === 'water' ||
      tags.waterway === 'riverbank' ||
      tags.waterway === 'dock' ||
      tags.landuse === 'reservoir' ||
      tags.leisure === 'swimming_pool')
  );
}

/** A park, a wood, a lawn or the like. */
export function isGreen({ shape, tags }: MapFeature): boolean {
  return shape === Shape.AREA && hasGreenTag(tags);
}

export function hasGreenTag(tags: Tags): boolean {
  for (const key in GREEN) if (key in tags && GREEN[key].test(tags[key])) return true;
  return false;
}

/** A passage through a building is at street level, and so is not. */
export function isUnderground({ tunnel, location }: Tags): boolean {
  return location === 'underground' || (tunnel !== undefined && !/^(no|building_passage)$/.test(tunnel));
}

/** From `height`, or else from the number of levels. Unset when the tags do not tell. */
export function heightMeters(tags: Tags): number | undefined {
  const levels = numberOf(tags['building:levels']) + (numberOf(tags['roof:levels']) || 0);
  return taggedHeightMeters(tags) ?? plausibleHeight(levels * METERS_PER_LEVEL);
}

/** From `height` alone, in metres or feet. */
export function taggedHeightMeters(tags: Tags): number | undefined {
  return plausibleHeight(lengthMeters(tags.height)) ?? plausibleHeight(lengthMeters(tags['building:height']));
}

function plausibleHeight(meters: number): number | undefined {
  return meters > 0 && meters <= MAX_HEIGHT_METERS ? meters : undefined;
}

function lengthMeters(text = ''): number {
  const feet = /^([\d.]+)\s*(?:'|ft|feet)\s*(?:([\d.]+)")?$/.exec(text);
  return feet ? (Number(feet[1]) + Number(feet[2] ?? 0) / 12) * METERS_PER_FOOT : numberOf(text);
}

function numberOf(text = ''): number {
  return Number.parseFloat(text.replace(',', '.'));
}

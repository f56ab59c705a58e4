// Which of OpenStreetMap's features and tags a site's map keeps.
import { hasGreenTag, type Tags } from './kinds.ts';
import { MAX_TAG_LENGTH } from './limits.ts';

function setOf(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A feature with one of these is kept, named or not. */
const KIND_KEYS = setOf(`
  highway area:highway barrier entrance door kerb ford building building:part waterway bridge tourism historic
  man_made railway`);

const KEYS = new Set([
  ...KIND_KEYS,
  // What a thing is.
  ...setOf(`
    amenity leisure natural landuse water place shop aeroway aerialway public_transport route memorial artwork_type
    tower:type castle_type religion attraction heritage listed_status wikidata wikipedia ruins area direction`),
  // What it is called.
  ...setOf('name alt_name short_name official_name old_name loc_name int_name bridge:name ref'),
  // Where it is, and how tall.
  ...setOf(`
    tunnel covered layer level location indoor height min_height building:height building:levels building:min_level
    roof:levels ele intermittent`),
  // Who may pass, and when.
  ...setOf(`
    access foot locked fee charge opening_hours wheelchair oneway:foot foot:forward foot:backward motorroad
    access:conditional foot:conditional duration interval`),
  // What it is like to walk on.
  ...setOf(`
    footway service crossing sidewalk sidewalk:both sidewalk:left sidewalk:right incline ramp ramp:wheelchair
    step_count conveying surface smoothness tracktype sac_scale width maxwidth construction`),
]);

const TRANSLATED_NAME = /^name:[a-z]{2,3}(-[A-Za-z]+)?$/;
/** Roadside equipment, which is mapped as points on ways and does not affect a walker. */
const ROAD_FURNITURE =
  /^(street_lamp|traffic_signals|give_way|stop|turning_circle|turning_loop|speed_camera|mini_roundabout|milestone)$/;
const LINEAR_VALUES: Record<string, RegExp> = {
  highway: /^(?!services$|rest_area$)/,
  railway: /^(?!platform$|station$)/,
  route: /^ferry$/,
  waterway: /^(?!riverbank$|dock$|boatyard$)/,
  natural: /^(coastline|cliff|ridge|tree_row)$/,
};

export function isKeptKey(key: string): boolean {
  return KEYS.has(key) || TRANSLATED_NAME.test(key);
}

/** Adds a tag if it is one to keep. */
export function addTag(tags: Tags, key: string, value: string): void {
  if (value !== '' && isKeptKey(key)) tags[key] = value.slice(0, MAX_TAG_LENGTH);
}

/** Whether a feature with these tags is of use for walking, naming or drawing. */
export function isWanted(tags: Tags): boolean {
  if (tags.name !== undefined) return true;
  for (const key in tags)
    if (KIND_KEYS.has(key) && !(key === 'highway' && ROAD_FURNITURE.test(tags.highway))) return true;
  return (
    /^(water|coastline|beach|sand|cliff|peak)$/.test(tags.natural) ||
    /^(fountain|place_of_worship)$/.test(tags.amenity) ||
    tags.place === 'square' ||
    tags.route === 'ferry' ||
    tags.landuse === 'reservoir' ||
    tags.leisure === 'swimming_pool' ||
    tags.public_transport === 'platform' ||
    hasGreenTag(tags)
  );
}

/** Whether a closed way is an area, as a park is, rather than a loop, as a roundabout or a fence is. */
export function enclosesArea(tags: Tags): boolean {
  if (tags.area !== undefined) return tags.area !== 'no';
  if (tags.building !== undefined) return true;
  for (const key in LINEAR_VALUES) if (key in tags && LINEAR_VALUES[key].test(tags[key])) return false;
  const isMoreThanFence = ['amenity', 'leisure', 'landuse', 'natural', 'tourism'].some((key) => key in tags);
  return tags.barrier === undefined || isMoreThanFence;
}

/** For a polygon, which is an area even when it is a street. */
export function asArea(tags: Tags): Tags {
  return enclosesArea(tags) ? tags : { ...tags, area: 'yes' };
}

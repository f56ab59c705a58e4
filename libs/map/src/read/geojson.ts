// A GeoJSON feature with OpenStreetMap's tags, as osmium, GDAL, OSMnx and overpass-turbo each write one.
import type { MapFeature } from '@forage/api';
import type { Projection } from '@forage/formats/crs';
import { fileError, type JsonObject, objectOf, textOf } from '@forage/formats/json';
import { isClosed } from '../join-lines.ts';
import type { Tags } from '../kinds.ts';
import { addTag, asArea, isWanted } from '../tags.ts';
import { featuresOfWay, pointOf } from './assemble.ts';
import { damaged } from './errors.ts';
import { listOf } from './overpass-json.ts';
import { placeAt } from './place.ts';
import { areaOf } from './window.ts';

/** One pair of PostgreSQL's hstore, in which GDAL gives the tags that have no column. */
const HSTORE_PAIR = /"((?:[^"\\]|\\.)*)"\s*=>\s*"((?:[^"\\]|\\.)*)"/g;
const TYPES: Record<string, string> = { n: 'node', w: 'way', r: 'relation' };

export interface GeoJsonSource {
  file: string;
  /** Unset for WGS 84. */
  projection: Projection | undefined;
}

export function featuresOfGeoJson(record: JsonObject, { file, projection }: GeoJsonSource): MapFeature[] {
  const properties = objectOf(record.properties) ?? {};
  const tags = tagsOf(properties);
  if (!isWanted(tags)) return [];
  const lineOf = (positions: unknown): number[] => {
    const coordinates: number[] = [];
    for (const position of listOf(positions))
      coordinates.push(...placeAt(listOf(position)[1], listOf(position)[0], projection));
    if (!coordinates.includes(NaN)) return coordinates;
    const example = JSON.stringify(listOf(positions)[coordinates.findIndex(Number.isNaN) / 2]).slice(0, 60);
    const problem = `has the position ${example}, which is no longitude and latitude; if the file is projected, save it in WGS 84 (EPSG:4326)`;
    throw fileError(file, 'INVALID_COORDINATES', problem);
  };

  const featuresOf = (geometry: JsonObject | undefined): MapFeature[] => {
    const type = textOf(geometry?.type);
    if (type === 'GeometryCollection') return listOf(geometry!.geometries).map(objectOf).flatMap(featuresOf);
    if (type && !Array.isArray(geometry!.coordinates)) throw damaged(file, `a ${type} has no coordinates`);
    const parts = type.startsWith('Multi') ? listOf(geometry!.coordinates) : [geometry?.coordinates];
    const id = idOf(record, properties, type);
    if (type.endsWith('Point'))
      return parts.filter((part) => listOf(part).length > 0).map((part) => pointOf(id, lineOf([part]), tags));
    if (type.endsWith('LineString'))
      return parts.map(lineOf).flatMap((line) => (line.length < 4 ? [] : featuresOfWay(id, line, tags)));
    if (!type.endsWith('Polygon')) return [];
    const rings = parts.flatMap(listOf).map(lineOf);
    // Osmium writes every closed way as a polygon, even a roundabout.
    const isLoop = rings.length === 1 && !id.startsWith('relation') && tags.highway !== 'pedestrian';
    if (isLoop && isClosed(rings[0])) return featuresOfWay(id, rings[0], tags);
    const open = rings
      .map((ring) => (isClosed(ring) ? ring.slice(0, -2) : ring))
      .filter(({ length }) => length >= 6);
    return open.length > 0 ? [areaOf(id, open, asArea(tags))] : [];
  };
  return featuresOf(objectOf(record.geometry));
}

function tagsOf(properties: JsonObject): Tags {
  const tags: Tags = {};
  for (const source of [properties, objectOf(properties.tags), objectOf(properties.other_tags)])
    for (const key in source) addTag(tags, key, valueOf(source[key]));
  for (const hstore of [properties.other_tags, properties.all_tags, properties.tags])
    if (typeof hstore === 'string')
      for (const [, key, value] of hstore.matchAll(HSTORE_PAIR))
        addTag(tags, key, value.replace(/\\(.)/g, '$1'));
  return tags;
}

/** OSMnx gives a list, or Python's text for one, where it has merged ways that differ. Steps count before all. */
function valueOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const listed =
    typeof value === 'string' && /^\[['"].*['"]\]$/.test(value)
      ? value.slice(2, -2).split(/['"], ['"]/)
      : value;
  const text = textOf(Array.isArray(listed) ? (listed.includes('steps') ? 'steps' : listed[0]) : listed);
  return text === 'nan' ? '' : text;
}

/** Such as "way/123", or empty. */
function idOf(record: JsonObject, properties: JsonObject, geometryType: string): string {
  for (const given of [record.id, properties['@id'], properties.id, properties.full_id]) {
    // "way/123", osmium's "w123", and OSMnx's "('way', 123)".
    const [, type, number] = /^\W*(node|way|relation|[nwra])\W*(\d+)\W*$/.exec(textOf(given)) ?? [];
    // Osmium doubles the id of an area, and adds one for a relation.
    if (type === 'a') return `${Number(number) % 2 ? 'relation' : 'way'}/${Math.floor(Number(number) / 2)}`;
    if (type) return `${TYPES[type[0]]}/${number}`;
  }
  const { osm_way_id: wayId, osm_id: osmId, osmid, id } = properties;
  if (textOf(wayId)) return `way/${textOf(wayId)}`;
  const declared = textOf(
    properties['@type'] ?? properties.element ?? properties.element_type ?? properties.osm_type,
  );
  const number = Number(textOf(osmId ?? osmid ?? properties['@id'] ?? (declared && id)));
  if (!number) return '';
  // In GDAL's layer of multipolygons, and below zero in osm2pgsql, an `osm_id` is a relation's.
  const isRelation = number < 0 || 'osm_way_id' in properties;
  const guessed = geometryType === 'Point' ? 'node' : isRelation ? 'relation' : 'way';
  return `${TYPES[declared.charAt(0).toLowerCase()] ?? guessed}/${Math.abs(number)}`;
}

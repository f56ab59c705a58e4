// Sights and spots as layers of points, for QGIS and spreadsheets.
import { NameSource, type Sight, type Spot, toSeconds } from '@forage/api';
import type { Point } from '@forage/geo';
import { csvLines } from '../write-csv.ts';
import { geoJsonPoint } from '../write-geojson.ts';

export type LayerFormat = 'geojson' | 'csv';

type Located = { location: Point | undefined };
type Fields<Item> = Record<string, (item: Item) => string | number | boolean | undefined>;

const SIGHT_FIELDS: Fields<Sight> = {
  sightId: (sight) => sight.sightId,
  name: (sight) => sight.displayName,
  nameSource: (sight) => NameSource[sight.nameSource].toLowerCase(),
  nameGuessed: (sight) => sight.nameGuessed,
  kind: (sight) => sight.kind,
  photographerCount: (sight) => sight.photographerCount,
  photoCount: (sight) => sight.photoCount,
  spotIds: (sight) => sight.spotIds.join(' '),
  featureId: (sight) => sight.featureId,
  entryFee: (sight) => sight.entryFee,
  entryHours: (sight) => sight.entryHours,
  openingHours: (sight) => sight.openingHours,
  hidden: (sight) => sight.hidden,
};

const SPOT_FIELDS: Fields<Spot> = {
  spotId: (spot) => spot.spotId,
  sightId: (spot) => spot.sightId,
  name: (spot) => spot.displayName,
  vantage: (spot) => spot.vantage,
  bearingDegrees: (spot) => spot.bearingDegrees && Math.round(spot.bearingDegrees) % 360,
  inside: (spot) => spot.inside,
  radiusMeters: (spot) => Math.round(spot.radiusMeters),
  photographerCount: (spot) => spot.photographerCount,
  photoCount: (spot) => spot.photoCount,
  staySeconds: (spot) => toSeconds(spot.meanStayDuration),
  openingHours: (spot) => spot.openingHours,
  hidden: (spot) => spot.hidden,
};

/** @param attribution The map's credit, if there is a map. */
export function writeSights(sights: Sight[], format: LayerFormat, attribution: string): string {
  return writeLayer(sights, SIGHT_FIELDS, format, attribution);
}

export function writeSpots(spots: Spot[], format: LayerFormat, attribution: string): string {
  return writeLayer(spots, SPOT_FIELDS, format, attribution);
}

function writeLayer<Item extends Located>(
  items: Item[],
  fields: Fields<Item>,
  format: LayerFormat,
  attribution: string,
): string {
  // The credit is in every row, since a table has no other place for it and a GIS keeps no other.
  const columns = Object.entries(attribution ? { ...fields, attribution: () => attribution } : fields);
  if (format === 'csv') {
    const rows = items.map((item) => [
      ...geoJsonPoint(item.location!).coordinates.toReversed(),
      ...columns.map(([, valueOf]) => valueOf(item)),
    ]);
    return csvLines([['latitude', 'longitude', ...columns.map(([name]) => name)], ...rows]);
  }
  const features = items.map((item) => ({
    type: 'Feature',
    geometry: geoJsonPoint(item.location!),
    properties: Object.fromEntries(columns.map(([name, valueOf]) => [name, valueOf(item) ?? null])),
  }));
  return JSON.stringify({ type: 'FeatureCollection', attribution: attribution || undefined, features });
}

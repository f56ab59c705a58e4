// Decodes and checks what callers upload.
import { BinaryReader } from '@bufbuild/protobuf/wire';
import {
  Elevation,
  type ForageError,
  invalidArgument,
  type Landmark,
  type MapFeature,
  type MessageType,
  Shape,
  type Site,
  SiteMap,
} from '@forage/api';
import { distanceToBoxMeters, isOnEarth, lineMeters, type Point } from '@forage/geo';
import {
  boxOf,
  MAX_ELEVATION_CELLS,
  MAX_LANDMARK_NAME_LENGTH,
  MAX_LANDMARKS,
  MAX_MAP_FEATURES,
  MAX_MAP_POINTS,
  MAX_TAG_LENGTH,
  pointCountOf,
  pointsOf,
  ringsOf,
} from '@forage/map';
import { checkPoint } from '@forage/platform';

const NEAR_SITE_METERS = 1000;
/** A router adds a point every few dozen meters, so length is limited as well. */
const MAX_TOTAL_KILOMETERS = 300_000;
const MAX_ATTRIBUTION_LENGTH = 200;
/** A feature's bytes are counted before they are decoded. The longest coastline of a map fits. */
const MAX_FEATURE_BYTES = 8 * MAX_MAP_POINTS;
/** From the Dead Sea's shore to Everest, with room to spare. A grid in feet or with a no-data value lies beyond. */
const HEIGHTS_METERS = { lowest: -500, highest: 9000 };

export function decodeMap(bytes: Uint8Array, site: Site): SiteMap {
  checkFeatureCount(bytes);
  const map = decoded(SiteMap, bytes);
  const faulty = map.features.findIndex((feature) => !isWellFormed(feature));
  if (faulty >= 0)
    throw badUpload(
      'INVALID_MAP',
      `Feature ${faulty + 1} has coordinates that do not fit its shape or the Earth, or too long a tag.`,
    );
  checkMapSize(map);
  if ((map.attribution?.length ?? 0) > MAX_ATTRIBUTION_LENGTH)
    throw badUpload('INVALID_MAP', `Give an attribution of at most ${MAX_ATTRIBUTION_LENGTH} characters.`);
  if (map.features.some((feature) => pointsOf(feature).some((point) => isNear(site, point)))) return map;
  const message = `Nothing on this map comes near site "${site.siteId}"; check that it is this site's, with longitude first in GeoJSON.`;
  throw badUpload('MAP_OUTSIDE_SITE', message);
}

export function checkMapSize({ features }: SiteMap): void {
  const pointCount = features.reduce((sum, feature) => sum + pointCountOf(feature), 0);
  if (features.length > MAX_MAP_FEATURES || pointCount > MAX_MAP_POINTS) throw mapTooLarge();
  const meters = features.reduce((sum, feature) => sum + lengthOf(feature), 0);
  if (meters > 1000 * MAX_TOTAL_KILOMETERS) throw mapTooLarge();
}

function lengthOf(feature: MapFeature): number {
  const lines = feature.shape === Shape.AREA ? ringsOf(feature) : [pointsOf(feature)];
  return lines.reduce((sum, line) => sum + lineMeters(line), 0);
}

export function decodeElevation(bytes: Uint8Array, { siteId, area }: Site): Elevation {
  const elevation = bytes.length <= 5 * MAX_ELEVATION_CELLS ? decoded(Elevation, bytes) : undefined;
  if (!elevation || elevation.heightsMeters.length > MAX_ELEVATION_CELLS)
    throw badUpload('INVALID_ELEVATION', `Give at most ${MAX_ELEVATION_CELLS.toLocaleString('en')} heights.`);
  const { west, north, columnDegrees, rowDegrees, columnCount, heightsMeters } = elevation;
  if (heightsMeters.length % columnCount !== 0 || !(columnDegrees > 0 && rowDegrees > 0))
    throw badUpload(
      'INVALID_ELEVATION',
      'Give whole rows of heights, and positive steps between rows and columns.',
    );
  if (heightsMeters.some((height) => height < HEIGHTS_METERS.lowest || height > HEIGHTS_METERS.highest)) {
    const range = `${HEIGHTS_METERS.lowest} to ${HEIGHTS_METERS.highest}`;
    throw badUpload(
      'INVALID_ELEVATION',
      `Give heights in meters, from ${range}, and NaN where they are not known.`,
    );
  }
  const isAtSite = (height: number, cell: number): boolean => {
    const [column, row] = [cell % columnCount, Math.floor(cell / columnCount)];
    const point = { latitude: north - row * rowDegrees, longitude: west + column * columnDegrees };
    return !Number.isNaN(height) && isNear({ area }, point);
  };
  if (heightsMeters.some(isAtSite)) return elevation;
  throw badUpload(
    'ELEVATION_OUTSIDE_SITE',
    `The grid has no height at site "${siteId}"; check that it is this site's.`,
  );
}

export function checkLandmarks(landmarks: Landmark[], site: Site): void {
  const refuse = (reason: string, message: string): never => {
    throw invalidArgument('landmarks', reason, message);
  };
  if (landmarks.length > MAX_LANDMARKS)
    refuse('TOO_MANY_LANDMARKS', `Give at most ${MAX_LANDMARKS.toLocaleString('en')} landmarks.`);
  landmarks.forEach(({ name, location }, index) => {
    if (!location || !name.trim() || name.length > MAX_LANDMARK_NAME_LENGTH || /\p{Cc}/u.test(name)) {
      const needs = `a place, and a name of 1 to ${MAX_LANDMARK_NAME_LENGTH} characters on one line`;
      refuse('INVALID_LANDMARK', `Give landmark ${index + 1} ${needs}.`);
    }
    checkPoint(location!, 'landmarks');
  });
  if (!landmarks.some(({ location }) => isNear(site, location!)))
    refuse(
      'LANDMARKS_OUTSIDE_SITE',
      `No landmark is near site "${site.siteId}"; check that latitude and longitude are not swapped.`,
    );
}

export function isNear({ area }: Pick<Site, 'area'>, point: Point): boolean {
  return distanceToBoxMeters(area!.bounds!, point) <= NEAR_SITE_METERS;
}

/** Two bytes can be a feature, so a small upload could otherwise fill the memory. */
function checkFeatureCount(bytes: Uint8Array): void {
  const reader = new BinaryReader(bytes);
  for (let count = 0; reader.pos < reader.len; count++) {
    const record = malformedAs(SiteMap, () => reader.skip(reader.tag()[1]));
    if (count > MAX_MAP_FEATURES || record.length > MAX_FEATURE_BYTES) throw mapTooLarge();
  }
}

function isWellFormed(feature: MapFeature): boolean {
  const { shape, ringSizes, tags } = feature;
  const count = pointCountOf(feature);
  const ringTotal = ringSizes.reduce((sum, size) => sum + size, 0);
  const fitsShape =
    shape === Shape.AREA
      ? ringTotal === count && ringSizes.every((size) => size >= 3)
      : ringTotal === 0 && (shape === Shape.POINT ? count === 1 : shape === Shape.LINE && count >= 2);
  const { west, south, east, north } = boxOf(feature);
  return (
    fitsShape &&
    Number.isInteger(count) &&
    isOnEarth({ latitude: south, longitude: west }) &&
    isOnEarth({ latitude: north, longitude: east }) &&
    Object.values(tags).every((value) => value.length <= MAX_TAG_LENGTH)
  );
}

function decoded<Message>(type: MessageType<Message>, bytes: Uint8Array): Message {
  return malformedAs(type, () => type.decode(bytes));
}

function malformedAs<Result>({ $type }: { $type: string }, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw badUpload(
      'MALFORMED_UPLOAD',
      `The parts are not a well-formed ${$type} (${(error as Error).message}).`,
    );
  }
}

function mapTooLarge(): ForageError {
  const limits = `${MAX_MAP_FEATURES.toLocaleString('en')} features, ${MAX_MAP_POINTS.toLocaleString('en')} points and ${MAX_TOTAL_KILOMETERS.toLocaleString('en')} km of lines`;
  return badUpload('MAP_TOO_LARGE', `Cut the map to the site, to at most ${limits}.`);
}

function badUpload(reason: string, message: string): ForageError {
  return invalidArgument('upload', reason, message);
}

import { type ForageError, invalidArgument, type Way } from '@forage/api';

/** OpenStreetMap's `highway` values on which walking is allowed unless another tag forbids it. */
const WALKABLE =
  /^(footway|path|pedestrian|steps|living_street|residential|service|track|unclassified|road|crossing|cycleway|bridleway|(primary|secondary|tertiary)(_link)?)$/;
/** These are no way at all, whoever is allowed on them. */
const UNBUILT = /^(construction|proposed|abandoned|razed)$/;
const ALLOWED = /^(yes|designated|permissive)$/;
const FORBIDDEN = /^(no|private|permit|customers|delivery|military|use_sidepath)$/;
const HAS_SIDEWALK = /^(yes|both|left|right)$/;

type Tags = Record<string, unknown>;

interface Feature {
  properties?: (Tags & { tags?: Tags }) | null;
  geometry?: { type?: string; coordinates?: unknown } | null;
}

/** The walkable ways of a GeoJSON file whose features carry OpenStreetMap's tags. */
export function readWays(bytes: Uint8Array): { ways: Way[]; skippedCount: number } {
  const features = parseFeatures(new TextDecoder().decode(bytes));
  const ways: Way[] = [];
  let skippedCount = 0;
  features.forEach((feature, index) => {
    const tags = { ...feature?.properties, ...feature?.properties?.tags };
    const lines = feature?.geometry && isWalkable(tags) ? linesOf(feature.geometry) : [];
    if (!Array.isArray(lines) || !lines.every(isLine)) {
      throw badFile(`Feature ${index + 1} has faulty coordinates; give longitudes and latitudes in degrees.`);
    }
    const usable = lines.filter(({ length }) => length >= 2);
    if (usable.length === 0) skippedCount++;
    for (const line of usable) {
      const points = line.map(([longitude, latitude]) => ({ latitude, longitude }));
      ways.push({ points, steps: tags.highway === 'steps', tunnel: tags.tunnel === 'yes' });
    }
  });
  if (ways.length > 0) return { ways, skippedCount };
  throw badFile('The file has no walkable way; give lines with a "highway" property such as "footway".');
}

function parseFeatures(text: string): (Feature | null)[] {
  let json: { type?: string; features?: unknown } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch (error) {
    throw badFile(`Give the ways as GeoJSON in UTF-8 (${(error as Error).message.replace(/\s+/g, ' ')}).`);
  }
  if (json?.type === 'Feature') return [json as Feature];
  if (Array.isArray(json?.features)) return json.features as Feature[];
  throw badFile('Give the ways as a GeoJSON FeatureCollection, such as "osmium export" writes.');
}

function isWalkable({ highway, foot, access, sidewalk }: Tags): boolean {
  const is = (pattern: RegExp, value: unknown): boolean => typeof value === 'string' && pattern.test(value);
  if (typeof highway !== 'string' || UNBUILT.test(highway) || is(FORBIDDEN, foot)) return false;
  if (is(ALLOWED, foot)) return true;
  return !is(FORBIDDEN, access) && (WALKABLE.test(highway) || is(HAS_SIDEWALK, sidewalk));
}

/** A square that is mapped as an area is walked along its edge. */
function linesOf({ type, coordinates }: NonNullable<Feature['geometry']>): unknown {
  if (type === 'LineString') return [coordinates];
  if (type === 'MultiLineString' || type === 'Polygon') return coordinates;
  if (type === 'MultiPolygon') return Array.isArray(coordinates) ? coordinates.flat() : undefined;
  return [];
}

function isLine(line: unknown): line is number[][] {
  const isWithin = (degrees: unknown, most: number): boolean =>
    typeof degrees === 'number' && Math.abs(degrees) <= most;
  return (
    Array.isArray(line) &&
    line.every(
      (position) => Array.isArray(position) && isWithin(position[0], 180) && isWithin(position[1], 90),
    )
  );
}

function badFile(message: string): ForageError {
  return invalidArgument('ways', 'INVALID_WAYS_FILE', message);
}

import { type JsonObject, objectOf } from '../text/json-items.ts';

/** A feature's properties and point as one record's fields. Anything else is returned as it is. */
export function fieldsOfFeature(value: JsonObject): JsonObject {
  const geometry = objectOf(value.geometry);
  if (!(geometry && 'coordinates' in geometry) && !('geometry' in value && 'properties' in value))
    return value;
  const { coordinates } = geometry ?? {};
  const points: unknown[] = Array.isArray(coordinates) ? coordinates : [];
  // A MultiPoint of one point is that point. Lines and polygons have no numbers here, and so no location.
  const [longitude, latitude] = points.length === 1 && Array.isArray(points[0]) ? points[0] : points;
  const fields = 'properties' in value ? { id: value.id, ...objectOf(value.properties) } : { ...value };
  if (fields.id === undefined) delete fields.id;
  return Object.assign(fields, { geometry: { latitude, longitude } });
}

import { type Projection, projectionOf } from '../crs.ts';
import type { PhotoRecord } from './record.ts';

/** Brings the locations of records that name a coordinate system to WGS 84. */
export class CrsConverter {
  readonly #projections = new Map<string, Projection | undefined>();

  async toWgs84(records: PhotoRecord[]): Promise<PhotoRecord[]> {
    for (const given of records) {
      const record = given.rejection === undefined ? given : given.withdrawn;
      if (!record?.crs || !record.location) continue;
      const { crs, location, file } = record;
      if (!this.#projections.has(crs)) this.#projections.set(crs, await projectionOf(crs, file));
      // In a projection too, this pair stands for a missing place.
      if (location.latitude !== 0 || location.longitude !== 0)
        record.location = this.#projections.get(crs)?.toWgs84(location) ?? location;
      record.crs = undefined;
    }
    return records;
  }
}

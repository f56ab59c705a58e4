import type { Snapshot } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import type { Columns } from './columns/types.ts';

export interface LocalMeters {
  frame: LocalFrame;
  east: Float64Array;
  north: Float64Array;
}

/** Every photo's place on the site's flat map. */
export function localMeters({ origin, latitudes, longitudes }: Columns<Snapshot>): LocalMeters {
  const frame = new LocalFrame(origin!);
  return {
    frame,
    east: new Float64Array(longitudes).map((longitude) => frame.eastMeters(longitude)),
    north: new Float64Array(latitudes).map((latitude) => frame.northMeters(latitude)),
  };
}

// How high the ground rises around a place.
import type { Elevation } from '@forage/api';
import { type LocalFrame, METERS_PER_DEGREE, RADIANS_PER_DEGREE } from '@forage/geo';
import { elevationInGrid, gridPositionOf } from '@forage/map';
import type { Observer } from './building-skyline.ts';

/** Far ground is sampled at this share of its distance, which is about the width of a degree of azimuth. */
const STEP_SHARE = 0.02;

/** Raises the tangents of a skyline, one for each degree of azimuth, to where the ground stands higher. */
export type TerrainSkyline = (observer: Observer, skyline: Float64Array) => void;

export function terrainSkyline(
  elevation: Elevation,
  frame: LocalFrame,
  highestMeters: number,
): TerrainSkyline {
  const { columnDegrees, rowDegrees, columnCount, heightsMeters } = elevation;
  const rowCount = heightsMeters.length / columnCount;
  return ({ east, north, groundMeters, aboveGroundMeters }, skyline) => {
    if (Number.isNaN(groundMeters)) return;
    const point = frame.pointAt(east, north);
    const [startColumn, startRow] = gridPositionOf(elevation, point);
    const columnMeters = columnDegrees * METERS_PER_DEGREE * Math.cos(point.latitude * RADIANS_PER_DEGREE);
    const rowMeters = rowDegrees * METERS_PER_DEGREE;
    const leastStepMeters = Math.min(columnMeters, rowMeters) / 2;
    const eyeMeters = groundMeters + aboveGroundMeters;
    for (let azimuth = 0; azimuth < skyline.length; azimuth++) {
      const columnsPerMeter = Math.sin(azimuth * RADIANS_PER_DEGREE) / columnMeters;
      const rowsPerMeter = -Math.cos(azimuth * RADIANS_PER_DEGREE) / rowMeters;
      let slope = skyline[azimuth];
      for (
        let meters = leastStepMeters;
        slope * meters < highestMeters - eyeMeters;
        meters += Math.max(leastStepMeters, STEP_SHARE * meters)
      ) {
        const column = startColumn + meters * columnsPerMeter;
        const row = startRow + meters * rowsPerMeter;
        if (column < -1 || column > columnCount || row < -1 || row > rowCount) break;
        const riseMeters = elevationInGrid(elevation, column, row) - eyeMeters;
        if (riseMeters > slope * meters) slope = riseMeters / meters;
      }
      skyline[azimuth] = slope;
    }
  };
}

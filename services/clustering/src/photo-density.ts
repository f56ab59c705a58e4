// Where people photograph, in cells that never give away where one person stood.
import type { DensityGrid, PhotoDensity, Snapshot } from '@forage/api';
import { type Column, type Columns, groupBy } from '@forage/snapshot';
import { SPOT_PARAMETERS } from './parameters.ts';
import type { WeightedPhotos } from './weighted-photos.ts';

/** From about a GPS error to a few city blocks. */
const CELL_METERS = [8, 16, 32, 64, 128, 256];
/** What a map draws with ease. A site with more loses its finest grids. */
const MAX_CELLS = 20_000;
/** More than the Earth has at the finest size, so that a column and a row make one exact number. */
const ROWS_PER_COLUMN = 2 ** 24;

type Photos = Pick<WeightedPhotos, 'east' | 'north' | 'rows'>;

/** It counts people even on a personal site, which so has no density. */
export function photoDensity({ origin, photographers }: Columns<Snapshot>, photos: Photos): PhotoDensity {
  for (let sizes = CELL_METERS; ; sizes = sizes.slice(1)) {
    const grids = gridsOf(photos, photographers, sizes);
    const cellCount = grids.reduce((sum, { rows }) => sum + rows.length, 0);
    if (cellCount <= MAX_CELLS || sizes.length === 1) return { origin, grids };
  }
}

function gridsOf({ east, north, rows }: Photos, photographers: Column, sizes: number[]): DensityGrid[] {
  let uncounted = rows;
  const grids = sizes.map((cellMeters) => {
    const grid: DensityGrid = { cellMeters, columns: [], rows: [], photographerCounts: [] };
    const columnOf = (photo: number): number => Math.floor(east[photo] / cellMeters);
    const rowOf = (photo: number): number => Math.floor(north[photo] / cellMeters);
    const cells = groupBy(uncounted, (photo) => columnOf(photo) * ROWS_PER_COLUMN + rowOf(photo));
    uncounted = [];
    for (const photos of cells.values()) {
      const photographerCount = new Set(photos.map((photo) => photographers[photo])).size;
      if (photographerCount < SPOT_PARAMETERS.minContributors) {
        for (const photo of photos) uncounted.push(photo);
        continue;
      }
      grid.columns.push(columnOf(photos[0]));
      grid.rows.push(rowOf(photos[0]));
      grid.photographerCounts.push(photographerCount);
    }
    return grid;
  });
  return grids.filter((grid) => grid.rows.length > 0);
}

// What an answer shows of a site's photos.
import { type FeaturedPhoto, type PhotoDensity, seesEverything, type Viewer } from '@forage/api';
import { LocalFrame } from '@forage/geo';

/** A model keeps more than these, to replace photos that are deleted. */
export const SHOWN_PHOTO_COUNTS = { spot: 3, topic: 4 };

/** Several people photograph a spot. A photo from anywhere else may show where one of them lives. */
export function isAtSpot({ spotId }: FeaturedPhoto): boolean {
  return spotId !== '';
}

/** Credited photos as a viewer may have them. */
export function disclosedPhotos(photos: FeaturedPhoto[], viewer: Viewer): FeaturedPhoto[] {
  if (seesEverything(viewer)) return photos;
  return photos.filter(isAtSpot).map((photo) => ({ ...photo, userId: '', authorName: creditedName(photo) }));
}

/** A table's one column of people gives both id and name. An e-mail address or a Flickr id in it is no name. */
function creditedName({ authorName, userId }: FeaturedPhoto): string {
  return authorName === userId && userId.includes('@') ? '' : authorName;
}

/**
 * The same cells, from an origin beside one of them. The stored origin is the median of the site's photos, which
 * is one person's doorstep where they took most of them.
 */
export function disclosedDensity({ origin, grids }: PhotoDensity): PhotoDensity {
  if (grids.length === 0) return { origin: undefined, grids };
  const [{ cellMeters, columns, rows, photographerCounts }] = grids;
  const busiest = photographerCounts.indexOf(Math.max(...photographerCounts));
  const stepMeters = grids.at(-1)!.cellMeters;
  const [east, north] = [columns, rows].map(
    (cells) => stepMeters * Math.floor((cells[busiest] * cellMeters) / stepMeters),
  );
  return {
    origin: new LocalFrame(origin!).pointAt(east, north),
    grids: grids.map((grid) => ({
      ...grid,
      columns: grid.columns.map((column) => column - east / grid.cellMeters),
      rows: grid.rows.map((row) => row - north / grid.cellMeters),
    })),
  };
}

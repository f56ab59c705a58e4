// Which photos an answer shows, and what it tells of them.
import { type FeaturedPhoto, seesEverything, type Viewer } from '@forage/api';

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

import type { Photo } from '@forage/api';

/** What every source yields. The ingestion service, not the source, judges the photo's values. */
export interface PhotoRecord {
  photo: Photo;
}

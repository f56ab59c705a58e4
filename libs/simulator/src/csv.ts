import { writeFile } from 'node:fs/promises';
import type { Photo } from '@forage/api';

const HEADER = 'photo_id,user_id,latitude,longitude,taken_time,views,likes,tags\n';
const CHUNK_LENGTH = 1 << 16;

/** Simulated photos as CSV text, a chunk at a time. None of their values needs quoting. */
export function* csvChunks(photos: Iterable<Photo>): Generator<string> {
  let chunk = HEADER;
  for (const { photoId, userId, location, takenTime, viewCount, likeCount, tags } of photos) {
    const place = [location!.latitude.toFixed(6), location!.longitude.toFixed(6)];
    chunk += `${[photoId, userId, ...place, takenTime, viewCount, likeCount, tags.join(';')].join(',')}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** In memory that does not grow with the file. */
export function writeCsv(path: string, photos: Iterable<Photo>): Promise<void> {
  return writeFile(path, csvChunks(photos));
}

export { readElevation } from './elevation-file.ts';
export { readLandmarks } from './landmarks.ts';
export type { ReadOptions } from './options.ts';
export { downloadMap } from './overpass.ts';
export { readMap } from './read-map.ts';

export { readElevation } from './elevation-file.ts';
export { readLandmarks } from './landmarks.ts';
export { readMap, type ReadOptions } from './read-map.ts';
export { downloadMap } from './overpass.ts';

export { walkToGeoJson } from './geojson.ts';
export { walkToGpx } from './gpx.ts';
export * from './labels.ts';

export { walkToGeoJson } from './geojson.ts';
export { walkToGpx } from './gpx.ts';
export { siteTime, stopLabel } from './labels.ts';

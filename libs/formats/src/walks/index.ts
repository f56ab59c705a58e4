export { walkToGeoJson } from './geojson.ts';
export { walkToGpx } from './gpx.ts';
export { type NamedSpot, siteTime, stopLabel } from './labels.ts';

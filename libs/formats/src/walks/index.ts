export { walkToGeoJson } from './geojson.ts';
export { walkToGpx } from './gpx.ts';
export { readWays } from './osm-ways.ts';

import { ForageError } from '@forage/api';
import { fileError } from '@forage/formats/json';
import { MAX_MAP_FEATURES, MAX_MAP_POINTS } from '../limits.ts';

export function tooLarge(): ForageError {
  const [points, features] = [MAX_MAP_POINTS, MAX_MAP_FEATURES].map((limit) => limit.toLocaleString('en'));
  const message = `The site's part of the map has over ${points} points or ${features} features; give the site a smaller area, or filter the map.`;
  return new ForageError('INVALID_ARGUMENT', 'MAP_TOO_LARGE', message);
}

export function damaged(file: string, detail = ''): ForageError {
  const where = detail && ` (${detail.replace(/\s+/g, ' ').replace(/\.$/, '').slice(0, 120)})`;
  return fileError(file, 'DAMAGED_FILE', `is damaged or cut short${where}; download or copy it again`);
}

export function notAMap(file: string): ForageError {
  const formats = '.osm.pbf, .osm, Overpass JSON or GeoJSON';
  return fileError(file, 'UNKNOWN_FORMAT', `is not a map; give OpenStreetMap data as ${formats}`);
}

/** Overpass answers a query that ran out of time or memory with what it had so far, and a remark. */
export function checkRemark(file: string, remark: string): void {
  if (!remark.includes('error')) return;
  const problem = `is incomplete, since Overpass stopped with "${remark.trim().slice(0, 200)}"; ask it for a smaller area`;
  throw fileError(file, 'INCOMPLETE_MAP', problem);
}

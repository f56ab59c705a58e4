import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Box } from '@forage/geo';

export const PISA_FILE = sharedPath('photos/pisa.csv');
export const PIAZZA: Box = { west: 10.392, south: 43.7215, east: 10.3985, north: 43.7245 };
export const LIVERPOOL_FILE = sharedPath('photos/liverpool.csv');
export const LIVERPOOL_MAPS = sharedPath('maps/liverpool');
export const LIVERPOOL_CENTER: Box = { west: -3.003, south: 53.394, east: -2.965, north: 53.413 };

export function bboxOption({ west, south, east, north }: Box): string {
  return `--bbox=${west},${south},${east},${north}`;
}

/** The files of Liverpool's map. */
export function liverpoolMaps(): string[] {
  return readdirSync(LIVERPOOL_MAPS).map((name) => join(LIVERPOOL_MAPS, name));
}

/** A path under ../shared/data, which holds real data and is not part of the repository. */
export function sharedPath(path: string): string {
  return fileURLToPath(new URL(`../../../shared/data/${path}`, import.meta.url));
}

/** Says so when it is not. In CI that fails the benchmark. */
export function isPresent(path: string): boolean {
  if (existsSync(path)) return true;
  console.error(`Skipped what needs ${path}, which is missing.`);
  if (process.env.CI === 'true') process.exitCode = 1;
  return false;
}

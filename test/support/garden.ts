// A simulated site with its map.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Shape } from '@forage/api';
import { pointsOf } from '@forage/map';
import { type SimulatedSite, simulateMap } from '@forage/simulator';
import { scratchFolder } from './forage.ts';

export const WATER = [180, 211, 220];

/** The site's map as Overpass's `out geom` gives it. Returns the file's path. */
export function writeMapOf(site: SimulatedSite) {
  const elements = simulateMap(site).features.map((feature, id) => {
    const geometry = pointsOf(feature).map(({ latitude: lat, longitude: lon }) => ({ lat, lon }));
    if (feature.shape === Shape.POINT) return { type: 'node', id, ...geometry[0], tags: feature.tags };
    if (feature.shape === Shape.AREA) geometry.push(geometry[0]);
    return { type: 'way', id, geometry, tags: feature.tags };
  });
  const path = join(scratchFolder(), 'garden.json');
  writeFileSync(path, JSON.stringify({ elements }));
  return path;
}

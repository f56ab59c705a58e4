import type { MapFeature, SiteMap } from '@forage/api';
import type { Box } from '@forage/geo';
import { MAP_MARGIN_METERS } from '../limits.ts';
import { assemble } from './assemble.ts';
import { Extract } from './extract.ts';
import { MergedMap } from './merge.ts';
import type { ReadOptions } from './options.ts';
import { scanOf } from './scan.ts';
import { seaOf } from './sea.ts';
import { widened, Window } from './window.ts';

/** The map of the ground in and around `bounds`, from files in any of the formats. Later files' tags win. */
export async function readMap(paths: string[], bounds?: Box, options: ReadOptions = {}): Promise<SiteMap> {
  const window = new Window(bounds && widened(bounds, MAP_MARGIN_METERS));
  const map = new MergedMap();
  for (const file of paths) {
    map.startFile();
    let keptCount = 0;
    const keep = (feature: MapFeature): void => {
      for (const part of window.cut(feature)) {
        map.add(part);
        keptCount++;
      }
    };
    const extract = new Extract(window);
    await extract.read(await scanOf(file, keep, options));
    const { features, incompleteCount } = assemble(extract);
    features.forEach(keep);
    if (keptCount === 0) options.onNote?.(`"${file}" has nothing at this site.`);
    if (incompleteCount > 0)
      options.onNote?.(
        `"${file}" lacks points of ${incompleteCount.toLocaleString('en')} of its ways and areas.`,
      );
  }
  const sea = seaOf(map.features, window);
  if (sea === 'broken') options.onNote?.('The coastline has gaps, so the map shows no sea.');
  return { features: map.features.concat(sea === 'broken' ? [] : sea) };
}

import type { MapFeature } from '@forage/api';
import type { LocalFrame } from '@forage/geo';
import type { Place } from '@forage/geo/plane';
import { boxOf } from '@forage/map';
import Flatbush from 'flatbush';
import type { Extent } from './outline.ts';

export function extentOf(feature: MapFeature, frame: LocalFrame): Extent {
  const { west, south, east, north } = boxOf(feature);
  return [frame.eastMeters(west), frame.northMeters(south), frame.eastMeters(east), frame.northMeters(north)];
}

export function extentAround({ east, north }: Place, meters: number): Extent {
  return widened([east, north, east, north], meters);
}

export function widened([west, south, east, north]: Extent, meters: number): Extent {
  return [west - meters, south - meters, east + meters, north + meters];
}

/** Finds the items whose extents meet an extent, in the order given. */
export function indexExtents<Item>(
  items: Item[],
  extentOfItem: (item: Item) => Extent,
): (extent: Extent) => Item[] {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const item of items) index.add(...extentOfItem(item));
  index.finish();
  return (extent) =>
    index
      .search(...extent)
      .sort((first, second) => first - second)
      .map((at) => items[at]);
}

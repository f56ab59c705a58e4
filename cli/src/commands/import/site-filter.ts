import type { Area, Site } from '@forage/api';
import { ANCHOR_REACH_METERS, areaHolds, METERS_PER_DEGREE, type Point } from '@forage/geo';

const BANDS_PER_DEGREE = 10;

/** Tells whether any of many sites holds a point, by asking only those at its latitude. */
export function siteFilter(sites: Site[]): (point: Point) => boolean {
  const bandOf = (latitude: number): number => Math.floor(latitude * BANDS_PER_DEGREE);
  const bands = new Map<number, Area[]>();
  for (const area of sites.map((site) => site.area!)) {
    const reach = area.anchor ? ANCHOR_REACH_METERS / METERS_PER_DEGREE : 0;
    const { south, north } = area.bounds!;
    for (let band = bandOf(south - reach); band <= bandOf(north + reach); band++)
      bands.set(band, [...(bands.get(band) ?? []), area]);
  }
  return (point) => bands.get(bandOf(point.latitude))?.some((area) => areaHolds(area, point)) ?? false;
}

import { type Box, boxContains, boxesOverlap, boxSize, distanceToBoxMeters } from './box.ts';
import { distanceMeters, type Point, wrapLongitude } from './point.ts';

/** The ground that a site covers, as `forage.v1.Area` describes it. */
export interface Ground {
  bounds: Box | undefined;
  outline: { points: Point[] }[];
  anchor: Point | undefined;
}

/** Wide enough for a large city or a park, and narrow enough that a stray photo cannot stretch a site. */
export const ANCHOR_REACH_METERS = 50_000;

/** Whether a photo taken at this point belongs to the site. */
export function areaHolds({ bounds, outline, anchor }: Ground, point: Point): boolean {
  if (anchor) return distanceMeters(anchor, point) <= ANCHOR_REACH_METERS;
  if (!bounds || !boxContains(bounds, point)) return false;
  return outline.length === 0 || outline.filter((ring) => ringHolds(ring.points, point)).length % 2 === 1;
}

/** Whether the bounds of two sites meet, or one of them would take a photo from within the other's. */
export function areasOverlap(first: Ground, second: Ground): boolean {
  const reaches = ({ anchor }: Ground, { bounds }: Ground): boolean =>
    anchor !== undefined && distanceToBoxMeters(bounds!, anchor) <= ANCHOR_REACH_METERS;
  return boxesOverlap(first.bounds!, second.bounds!) || reaches(first, second) || reaches(second, first);
}

/** The sites whose bounds lie within a radius: nearest first, and the smallest first of those around the point. */
export function nearestSites<Site extends { area: Ground | undefined }>(
  sites: Site[],
  point: Point,
  radiusMeters: number,
): Site[] {
  return sites
    .map((site) => {
      const bounds = site.area!.bounds!;
      const { widthMeters, heightMeters } = boxSize(bounds);
      return { site, meters: distanceToBoxMeters(bounds, point), size: widthMeters * heightMeters };
    })
    .filter(({ meters }) => meters <= radiusMeters)
    .sort((first, second) => first.meters - second.meters || first.size - second.size)
    .map(({ site }) => site);
}

/** Counts the edges that a ray to the east crosses. */
function ringHolds(corners: Point[], point: Point): boolean {
  const east = (corner: Point): number => wrapLongitude(corner.longitude - point.longitude);
  let inside = false;
  let from = corners[corners.length - 1];
  for (const to of corners) {
    if (from.latitude > point.latitude !== to.latitude > point.latitude) {
      const share = (point.latitude - from.latitude) / (to.latitude - from.latitude);
      if (east(from) + share * (east(to) - east(from)) > 0) inside = !inside;
    }
    from = to;
  }
  return inside;
}

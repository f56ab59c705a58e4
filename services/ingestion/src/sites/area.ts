import { Area, type ForageError, invalidArgument } from '@forage/api';
import { type Box, boxAt, boxSize, extendBox } from '@forage/geo';
import { checkPoint } from '@forage/platform';

/** Room for the largest cities and parks. Beyond it, local metres are no longer flat. */
const MAX_SIDE_METERS = 300_000;
const MAX_OUTLINE_POINTS = 20_000;

/** Checks an area, and fills in the bounds of an outline or an anchor. */
export function completeArea({ bounds, outline, anchor }: Area = Area.create()): Area {
  if (anchor && outline.length > 0) throw badArea('Give the site an outline or an anchor, not both.');
  if (anchor) return { anchor, outline, bounds: boxAt(checkPoint(anchor, 'site.area.anchor')) };
  const enclosing = outline.length > 0 ? boundsOf(outline) : bounds;
  if (!enclosing) throw badArea('Give the site bounds, an outline or an anchor.');
  checkBounds(enclosing);
  return { anchor, outline, bounds: enclosing };
}

/** For an area that was stored before. An anchored one keeps the bounds that it has grown. */
export function checkedArea(area: Area | undefined): Area {
  const checked = completeArea(area);
  if (!checked.anchor || !area?.bounds) return checked;
  checkCorners(area.bounds);
  return { ...checked, bounds: area.bounds };
}

function boundsOf(outline: Area['outline']): Box {
  if (outline.some(({ points }) => points.length < 3)) throw badArea('Give each ring three points or more.');
  const corners = outline.flatMap(({ points }) => points);
  if (corners.length > MAX_OUTLINE_POINTS)
    throw badArea(`Simplify the outline to ${MAX_OUTLINE_POINTS} points.`);
  for (const corner of corners) checkPoint(corner, 'site.area.outline');
  return corners.reduce(extendBox, boxAt(corners[0]));
}

function checkBounds(bounds: Box): void {
  const { west, south, east, north } = bounds;
  checkCorners(bounds);
  if (south >= north || west === east)
    throw badArea('Give the bounds as west, south, east, north, with south below north.');
  const { widthMeters, heightMeters } = boxSize(bounds);
  if (Math.max(widthMeters, heightMeters) <= MAX_SIDE_METERS) return;
  const size = `${Math.round(widthMeters / 1000)} by ${Math.round(heightMeters / 1000)} km`;
  const message = `The area is ${size}; give at most ${MAX_SIDE_METERS / 1000} km a side, as west, south, east, north.`;
  throw invalidArgument('site.area', 'AREA_TOO_LARGE', message);
}

function checkCorners({ west, south, east, north }: Box): void {
  checkPoint({ latitude: south, longitude: west }, 'site.area.bounds');
  checkPoint({ latitude: north, longitude: east }, 'site.area.bounds');
}

function badArea(message: string): ForageError {
  return invalidArgument('site.area', 'INVALID_AREA', message);
}

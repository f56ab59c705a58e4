// Which way to point the camera from a spot.
import type { SpotView } from '@forage/api';
import { asDirection, asDistance, type LocalFrame } from '@forage/geo';
import { bearingDegrees, meanPlace, metersBetween, type Place, placeToward } from '@forage/geo/plane';
import type { Buildings } from './buildings.ts';
import { placeOfGroup } from './descriptions.ts';
import type { Group } from './groups.ts';
import type { Subject } from './subject.ts';
import { PLACE_ERROR_METERS, type Viewpoint } from './viewpoints.ts';

/** Of a long subject, the part that is at most this much farther than its nearest point fills the frame. */
const FRAME_DEPTH_METERS = 150;
const WALL_METERS = 0.5;

/** @param found The spot's group before any merge or split, which tells what it is for. */
export function viewOf(
  viewpoint: Viewpoint,
  found: Group,
  group: Group,
  buildings: Buildings,
  frame: LocalFrame,
): Pick<SpotView, 'bearingDegrees' | 'inside' | 'vantage' | 'subjectLocation'> {
  const { subject } = found;
  const isInside = subject !== undefined && isWithin(viewpoint, subject, buildings);
  const target = subject ? targetOn(subject, viewpoint) : found.target;
  const isClear = !isInside && target !== undefined && metersBetween(viewpoint, target) > PLACE_ERROR_METERS;
  const inside = isInside && subject === group.subject;
  const seen = isClear && subject ? seenPartOf(subject, viewpoint, target) : undefined;
  return {
    subjectLocation: seen && frame.pointAt(seen.east, seen.north),
    bearingDegrees: viewpoint.headingDegrees ?? (isClear ? bearingDegrees(viewpoint, target) : undefined),
    inside,
    vantage: inside && subject.form === 'building' ? 'inside' : vantageOf(viewpoint, group),
  };
}

/** Under its roof, or within grounds that have hours or a fee. */
function isWithin(
  place: Place,
  { form, outline, entryFee, entryHours }: Subject,
  buildings: Buildings,
): boolean {
  if (!outline.surrounds(place) || metersBetween(place, outline.nearest(place)) < PLACE_ERROR_METERS)
    return false;
  return form === 'building'
    ? buildings.at(place) !== undefined
    : form === 'grounds' && (entryFee || entryHours !== '');
}

/** None where the subject is all around, or where only captions tell of it. */
function targetOn({ form, outline, center }: Subject, place: Place): Place | undefined {
  // A square that is mapped as a point has no known edge.
  if (form === 'vicinity' || (form === 'grounds' && outline.spanMeters === 0)) return undefined;
  const edge = outline.nearest(place);
  const meters = metersBetween(place, edge);
  if (form === 'way' && (outline.surrounds(place) || meters < 4 * PLACE_ERROR_METERS)) return undefined;
  if (form === 'grounds' && (outline.surrounds(place) || meters < PLACE_ERROR_METERS)) return undefined;
  const isInCourtyard = outline.surrounds(place) && meters >= PLACE_ERROR_METERS;
  if (isInCourtyard && form !== 'object') return undefined;
  if (outline.spanMeters <= FRAME_DEPTH_METERS) return center;
  const framed = outline
    .samples(10)
    .filter((sample) => metersBetween(place, sample) <= meters + FRAME_DEPTH_METERS);
  return meanPlace(framed, (sample) => sample.meters);
}

/** A building's middle may lie in its courtyard, so this is just behind the wall that the line of sight meets. */
function seenPartOf({ form, outline }: Subject, place: Place, target: Place): Place {
  if (form !== 'building' || outline.surrounds(place)) return target;
  const share = outline.firstCrossing(place, target);
  const wall =
    share <= 1 ? placeToward(place, target, share * metersBetween(place, target)) : outline.nearest(target);
  return placeToward(place, wall, metersBetween(place, wall) + WALL_METERS);
}

function vantageOf(viewpoint: Viewpoint, group: Group): string {
  const center = placeOfGroup(group);
  const meters = metersBetween(center, viewpoint);
  if (meters < 2 * PLACE_ERROR_METERS) return '';
  return `${asDistance(meters)} to the ${asDirection(bearingDegrees(center, viewpoint))}`;
}

import { type EditSpotRequest, ForageError, type Guide, invalidArgument, SpotEdit } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import type { HoursReader } from './opening-hours.ts';

/** About how far a spot moves from one build to the next. */
const ANCHOR_METERS = 25;
/** With the limits on names and hours, a guide stays well within one row of the store. */
export const MAX_EDITS = 1000;
const MAX_NAME_LENGTH = 100;

export interface Placed {
  spotId: string;
  location: Point;
}

/** The spot that stands where an edit was made: the one that kept its id, or else the nearest. */
export function spotOfEdit<Spot extends Placed>(
  edit: Pick<SpotEdit, 'spotId' | 'location'>,
  spots: Spot[],
): Spot | undefined {
  const metersTo = ({ location }: Spot): number => distanceMeters(edit.location!, location);
  return (
    spots.find(({ spotId }) => spotId === edit.spotId) ??
    spots.filter((spot) => metersTo(spot) <= ANCHOR_METERS).sort((a, b) => metersTo(a) - metersTo(b))[0]
  );
}

/** Where the spots stood that an operator hid, alone or with their sights. */
export function hiddenPlaces({ spotEdits, sightEdits }: Guide): Placed[] {
  return [
    ...spotEdits.flatMap(({ hidden, spotId, location }) => (hidden ? { spotId, location: location! } : [])),
    ...sightEdits.flatMap(({ hidden, spotLocations }) =>
      hidden ? spotLocations.map((location) => ({ spotId: '', location })) : [],
    ),
  ];
}

/** When a build joins two edited spots, the later edit's values lead, and a hidden spot stays hidden. */
export function combineEdits(edits: SpotEdit[]): Pick<SpotEdit, 'displayName' | 'hidden' | 'openingHours'> {
  return {
    displayName: edits.findLast(({ displayName }) => displayName)?.displayName ?? '',
    hidden: edits.some(({ hidden }) => hidden),
    openingHours: edits.findLast(({ openingHours }) => openingHours)?.openingHours ?? '',
  };
}

/** A site's edits after one more. An edit that no longer says anything is dropped. */
export function withEdit(
  edits: SpotEdit[],
  request: EditSpotRequest,
  spots: Placed[],
  hours: HoursReader,
): SpotEdit[] {
  const { siteId, spotId } = request;
  const spot = spots.find((candidate) => candidate.spotId === spotId);
  const earlier = edits.filter((edit) => (spot ? spotOfEdit(edit, spots) === spot : edit.spotId === spotId));
  if (!spot && earlier.length === 0) throw spotNotFound(siteId, spotId, 'spot_id');

  const before = combineEdits(earlier);
  const edit = SpotEdit.create({
    spotId,
    location: (spot ?? earlier[0]).location,
    displayName: checkedName(request.displayName ?? before.displayName),
    hidden: request.hidden ?? before.hidden,
    openingHours:
      request.openingHours === undefined ? before.openingHours : hours.checked(request.openingHours),
  });
  const others = edits.filter((other) => !earlier.includes(other));
  if (!edit.displayName && !edit.hidden && !edit.openingHours) return others;
  if (others.length < MAX_EDITS) return [...others, edit];
  const message = `Site "${siteId}" has ${MAX_EDITS} edited spots, which is the limit; clear one first.`;
  throw new ForageError('FAILED_PRECONDITION', 'TOO_MANY_SPOT_EDITS', message, 'spot_id');
}

export function checkedName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name)) return name.trim();
  const message = `Give a name of at most ${MAX_NAME_LENGTH} characters, on one line.`;
  throw invalidArgument('display_name', 'INVALID_DISPLAY_NAME', message);
}

export function spotNotFound(siteId: string, spotId: string, field: string): ForageError {
  const message = `Site "${siteId}" has no spot "${spotId.slice(0, 40)}".`;
  return new ForageError('NOT_FOUND', 'SPOT_NOT_FOUND', message, field);
}

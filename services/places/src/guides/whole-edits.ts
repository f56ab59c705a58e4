// A site's edits, given all at once. Each says where it applies, so no model is needed.
import { isDeepStrictEqual } from 'node:util';
import { type Guide, invalidArgument, type SetEditsRequest, type SightEdit } from '@forage/api';
import { checkedName, type HoursReader, MAX_EDITS } from '@forage/guide';
import { checkPoint } from '@forage/platform';
import { checkedVisit } from '../sights/api/edits.ts';

/** With the limits on names and hours, a guide stays within one document. */
const MAX_LOCATIONS = 20_000;
const ID = /^[\w-]{1,40}$/;

type Edits = Pick<Guide, 'spotEdits' | 'sightEdits'>;

export function checkedEdits({ spotEdits, sightEdits }: SetEditsRequest, hours: HoursReader): Edits {
  checkIds(
    spotEdits.map(({ spotId }) => spotId),
    'spot_edits',
  );
  checkIds(
    sightEdits.map(({ sightId }) => sightId),
    'sight_edits',
  );
  const locationCounts = sightEdits.map(({ spotLocations }) => spotLocations.length);
  if (locationCounts.includes(0) || locationCounts.reduce((sum, count) => sum + count, 0) > MAX_LOCATIONS) {
    const message = `Give each sight the places of its spots, and at most ${MAX_LOCATIONS} in all.`;
    throw invalidArgument('sight_edits', 'INVALID_EDITS', message);
  }
  const textsOf = (edit: { displayName: string; openingHours: string }): typeof edit => ({
    displayName: checkedName(edit.displayName),
    openingHours: hours.checked(edit.openingHours),
  });
  return {
    spotEdits: spotEdits.map((edit) => ({
      ...edit,
      ...textsOf(edit),
      location: checkPoint(edit.location, 'spot_edits.location'),
    })),
    sightEdits: sightEdits.map((edit) => ({
      ...edit,
      ...textsOf(edit),
      spotLocations: edit.spotLocations.map((location) => checkPoint(location, 'sight_edits.spot_locations')),
      visitDuration: edit.visitDuration && checkedVisit(edit.visitDuration),
      splitFromSightId: ID.test(edit.splitFromSightId) ? edit.splitFromSightId : '',
    })),
  };
}

/** Merges and splits keep their revisions while none of them changes, so that the sights need not be found again. */
export function withRegroupings(edits: SightEdit[], { sightEdits: stored, revision }: Guide): SightEdit[] {
  const groupsIn = (all: SightEdit[]): unknown[] =>
    all
      .filter(({ regrouping }) => regrouping)
      .sort((first, second) => first.regrouping - second.regrouping)
      .map(({ sightId, spotLocations, splitFromSightId }) => [sightId, spotLocations, splitFromSightId]);
  const isSame = isDeepStrictEqual(groupsIn(edits), groupsIn(stored));
  const revisions = new Map(stored.map(({ sightId, regrouping }) => [sightId, regrouping]));
  return edits
    .toSorted((first, second) => first.regrouping - second.regrouping)
    .map((edit) => ({
      ...edit,
      regrouping: edit.regrouping && (isSame ? revisions.get(edit.sightId)! : revision + 1),
    }));
}

function checkIds(ids: string[], field: string): void {
  if (ids.length <= MAX_EDITS && new Set(ids).size === ids.length && ids.every((id) => ID.test(id))) return;
  throw invalidArgument(
    field,
    'INVALID_EDITS',
    `Give at most ${MAX_EDITS} edits, each with an id of its own.`,
  );
}

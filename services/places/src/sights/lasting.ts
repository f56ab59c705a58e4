// What outlives a build or a change of map: an operator's grouping, and ids.
import type { Sight, SightEdit, SightModel } from '@forage/api';
import type { LocalFrame, Point } from '@forage/geo';
import { indexList, metersBetween, placeAt } from '@forage/geo/plane';
import { groupBy } from '@forage/snapshot';
import type { Group } from './groups.ts';
import type { Viewpoint } from './viewpoints.ts';

/** As for a spot's own id. */
const SAME_SPOT_METERS = 20;

export type SpotFinder = (location: Point) => Viewpoint | undefined;

export interface EditedGroup extends Group {
  editedId?: string;
}

/** Finds the spot that now stands where one stood. */
export function spotFinder(viewpoints: Viewpoint[], frame: LocalFrame): SpotFinder {
  const indicesNear = indexList(viewpoints);
  return (location) => {
    const place = placeAt(frame, location);
    return indicesNear(place.east, place.north, SAME_SPOT_METERS)
      .map((index) => viewpoints[index])
      .sort((first, second) => metersBetween(place, first) - metersBetween(place, second))[0];
  };
}

/**
 * Each edit's spots become one group. The other spots of a group follow an edit that holds most of it, so that a new
 * spot at a closed sight is closed too.
 */
export function regroup(groups: Group[], edits: SightEdit[], spotAt: SpotFinder): EditedGroup[] {
  const editOf = new Map<Viewpoint, SightEdit>();
  // A merge or a split says more than an edit that only found these spots together.
  for (const edit of edits.toSorted((first, second) => first.regrouping - second.regrouping))
    for (const viewpoint of edit.spotLocations.map(spotAt)) if (viewpoint) editOf.set(viewpoint, edit);

  const found: EditedGroup[] = [];
  const partsByEdit = new Map<SightEdit, Group[]>();
  for (const group of groups) {
    const parts = groupBy(group.viewpoints, (viewpoint) => editOf.get(viewpoint));
    const claimOf = ([edit, viewpoints]: [SightEdit | undefined, Viewpoint[]]): number =>
      edit?.splitFromSightId ? 0 : weightOf(viewpoints);
    const [[leader, led]] = [...parts].sort((first, second) => claimOf(second) - claimOf(first));
    if (leader) {
      led.push(...(parts.get(undefined) ?? []));
      parts.delete(undefined);
    }
    for (const [edit, viewpoints] of parts) {
      const part = edit === leader ? { ...group, viewpoints } : { viewpoints };
      if (edit) partsByEdit.set(edit, [...(partsByEdit.get(edit) ?? []), part]);
      else found.push(part);
    }
  }
  for (const [{ sightId, spotLocations }, parts] of partsByEdit) {
    // The first of an edit's places is of the sight that the others were merged into.
    const first = spotLocations.map(spotAt).find(Boolean)!;
    const main = parts.find(({ viewpoints }) => viewpoints.includes(first)) ?? parts[0];
    const viewpoints = parts.flatMap((part) => part.viewpoints).sort((one, other) => one.index - other.index);
    found.push({ ...main, viewpoints, editedId: sightId });
  }
  return found;
}

/** Earlier sights hand their ids to the groups that now have their spots: first to a namesake, then by size. */
export function assignIds(
  groups: EditedGroup[],
  edits: SightEdit[],
  previous: SightModel | undefined,
  spotAt: SpotFinder,
): string[] {
  const earlierSights = new Map<Viewpoint | undefined, Sight>(
    previous?.views.toReversed().map(({ location, sight }) => [spotAt(location!), previous.sights[sight]]),
  );
  const claims = groups.flatMap((group) =>
    [...groupBy(group.viewpoints, (viewpoint) => earlierSights.get(viewpoint))].flatMap(([sight, shared]) =>
      sight
        ? {
            group,
            sightId: sight.sightId,
            isNamesake: sight.displayName === group.subject?.name,
            weight: weightOf(shared),
          }
        : [],
    ),
  );
  const taken = new Set(edits.map(({ sightId }) => sightId));
  const ids = new Map(groups.map((group) => [group, group.editedId]));
  claims.sort(
    (first, second) => Number(second.isNamesake) - Number(first.isNamesake) || second.weight - first.weight,
  );
  for (const { group, sightId } of claims) {
    if (ids.get(group) !== undefined || taken.has(sightId)) continue;
    ids.set(group, sightId);
    taken.add(sightId);
  }
  // A new sight must not pass for one that has gone.
  for (const { sightId } of previous?.sights ?? []) taken.add(sightId);
  return groups.map((group) => ids.get(group) ?? newSightId(group.viewpoints[0].spotId, taken));
}

/** After its leading spot, but unlike any spot's id. Adds it to those taken. */
export function newSightId(spotId: string, taken: Set<string>): string {
  let sightId = `s-${spotId}`;
  for (let suffix = 2; taken.has(sightId); suffix++) sightId = `s${suffix}-${spotId}`;
  taken.add(sightId);
  return sightId;
}

function weightOf(viewpoints: Viewpoint[]): number {
  return viewpoints.reduce((sum, { contributors }) => sum + contributors.size, 0);
}

// Joins where cameras stood with what is there. docs/sights.md describes the method.
import {
  NameSource,
  Sight,
  type SightEdit,
  type SightModel,
  type SiteMap,
  type Snapshot,
  type SpotModel,
  type SpotView,
} from '@forage/api';
import { findPlaceNames } from '@forage/content';
import { type Columns, localMeters } from '@forage/snapshot';
import { Buildings } from './buildings.ts';
import { withPlaceNames } from './caption-subjects.ts';
import { type Choice, chooseSubjects } from './choose-subjects.ts';
import { nameGroups, placeOfGroup } from './descriptions.ts';
import { type Group, groupViewpoints } from './groups.ts';
import { type NamedPlace, withLandmarks } from './landmark-subjects.ts';
import { assignIds, regroup, spotFinder } from './lasting.ts';
import { mapSubjects } from './map-subjects.ts';
import { type Viewpoint, viewpointsOf } from './viewpoints.ts';
import { viewOf } from './views.ts';

/** A name is a guess unless, at one of its spots, it is likelier than all other answers together. */
const MIN_SURE_PROBABILITY = 0.5;
/** So is one that fewer photographers gave. */
const MIN_SURE_PHOTOGRAPHERS = 5;

export interface SightSources {
  snapshot: Columns<Snapshot>;
  spotModel: Columns<SpotModel>;
  map?: SiteMap | undefined;
  landmarks?: NamedPlace[] | undefined;
  edits?: SightEdit[] | undefined;
  /** The site's last sights, of any version and under any map, so that their ids last. */
  previous?: SightModel | undefined;
}

export function findSights({
  snapshot,
  spotModel,
  map,
  landmarks = [],
  edits = [],
  previous,
}: SightSources): SightModel {
  const meters = localMeters(snapshot);
  const { frame } = meters;
  const features = map?.features ?? [];
  const viewpoints = viewpointsOf(snapshot, spotModel, frame);
  const buildings = new Buildings(features, frame);
  const { names, captions } = findPlaceNames(snapshot, meters);
  const known = withLandmarks(mapSubjects(features, viewpoints, buildings, frame), landmarks, frame);
  const subjects = withPlaceNames(known, names);
  const choices = chooseSubjects(viewpoints, subjects, captions, buildings);

  const spotAt = spotFinder(viewpoints, frame);
  const groups = regroup(groupViewpoints(viewpoints, choices), edits, spotAt)
    .map((group) => ({ ...group, contributorCount: countDistinct(group.viewpoints, 'contributors') }))
    .sort(
      (first, second) =>
        second.contributorCount - first.contributorCount ||
        first.viewpoints[0].index - second.viewpoints[0].index,
    );
  const ids = assignIds(groups, edits, previous, spotAt);
  const described = nameGroups(groups, subjects);

  const views: SpotView[] = [];
  const sights = groups.map((group, sight) => {
    for (const viewpoint of group.viewpoints) {
      const { index, location } = viewpoint;
      views[index] = { sight, location, ...viewOf(viewpoint, choices[index]?.subject, group, buildings) };
    }
    const { east, north } = placeOfGroup(group);
    const { name, reference } = described[sight];
    const { source = NameSource.DESCRIPTION, kind, featureId, entryFee, entryHours } = group.subject ?? {};
    return Sight.create({
      sightId: ids[sight],
      displayName: name,
      referenceSightId: reference === undefined ? '' : ids[reference],
      nameSource: source,
      nameGuessed: isGuessed(group, choices),
      location: frame.pointAt(east, north),
      spotIds: group.viewpoints.map(({ spotId }) => spotId),
      photographerCount: countDistinct(group.viewpoints, 'photographers'),
      photoCount: group.viewpoints.reduce((sum, { photoCount }) => sum + photoCount, 0),
      popularity: group.contributorCount / groups[0].contributorCount,
      kind,
      featureId,
      entryFee,
      entryHours,
    });
  });
  return { sights, views };
}

function countDistinct(viewpoints: Viewpoint[], field: 'photographers' | 'contributors'): number {
  return new Set(viewpoints.flatMap((viewpoint) => [...viewpoint[field]])).size;
}

function isGuessed({ subject, viewpoints }: Group, choices: (Choice | undefined)[]): boolean {
  if (!subject) return false;
  if (subject.form === 'vicinity') return subject.placeNames[0].photographerCount < MIN_SURE_PHOTOGRAPHERS;
  return !viewpoints.some(
    ({ index }) => choices[index]?.subject === subject && choices[index].probability >= MIN_SURE_PROBABILITY,
  );
}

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
import { areasOf, joinAreas } from './areas.ts';
import { Buildings } from './buildings.ts';
import { withPlaceNames } from './caption-subjects.ts';
import { chooseSubjects } from './choose-subjects.ts';
import { weighByCrowds } from './crowds.ts';
import { nameGroups, placeOfGroup } from './descriptions.ts';
import { countOf, crowdsOf, groupViewpoints, joinSettings } from './groups.ts';
import { type NamedPlace, withLandmarks } from './landmark-subjects.ts';
import { assignIds, regroup, spotFinder } from './lasting.ts';
import { mapSubjects } from './map-subjects.ts';
import { settingFinder } from './settings.ts';
import { viewpointsOf } from './viewpoints.ts';
import { viewOf } from './views.ts';
import { withVisitTimes } from './visit-times.ts';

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
  const { names, wideNames, captions } = findPlaceNames(snapshot, meters);
  const known = withLandmarks(mapSubjects(features, viewpoints, buildings, frame), landmarks, frame);
  const subjects = withPlaceNames(known, names);
  weighByCrowds(subjects, viewpoints);

  const spotAt = spotFinder(viewpoints, frame);
  const settingAt = settingFinder(subjects);
  const choices = chooseSubjects(viewpoints, subjects, captions, buildings);
  const bySubject = joinSettings(groupViewpoints(viewpoints, choices), settingAt);
  const found = joinAreas(bySubject, areasOf(subjects, wideNames), snapshot, spotModel, meters);
  const foundIn = new Map(found.flatMap((group) => group.viewpoints.map((viewpoint) => [viewpoint, group])));
  const groups = regroup(found, edits, spotAt)
    .map((group) => ({ ...group, contributorCount: countOf(group, 'contributors') }))
    .sort(
      (first, second) =>
        second.contributorCount - first.contributorCount ||
        first.viewpoints[0].index - second.viewpoints[0].index,
    );
  const ids = assignIds(groups, edits, previous, spotAt);
  const described = nameGroups(groups, settingAt);

  const views: SpotView[] = [];
  const sights = groups.map((group, sight) => {
    for (const viewpoint of group.viewpoints) {
      const { index, location } = viewpoint;
      views[index] = {
        sight,
        location,
        ...viewOf(viewpoint, foundIn.get(viewpoint)!, group, buildings, frame),
      };
    }
    const { east, north } = placeOfGroup(group);
    const { name, reference } = described[sight];
    const { source = NameSource.DESCRIPTION, kind, featureId, entryFee, entryHours } = group.subject ?? {};
    return Sight.create({
      sightId: ids[sight],
      displayName: name,
      referenceSightId: reference === undefined ? '' : ids[reference],
      nameSource: source,
      nameGuessed: group.isGuess,
      location: frame.pointAt(east, north),
      spotIds: group.viewpoints.map(({ spotId }) => spotId),
      photographerCount: countOf(group, 'photographers'),
      photoCount: crowdsOf(group).reduce((sum, { photoCount }) => sum + photoCount, 0),
      popularity: group.contributorCount / groups[0].contributorCount,
      kind,
      featureId,
      entryFee,
      entryHours,
    });
  });
  return { sights: withVisitTimes({ sights, views }, snapshot, spotModel), views };
}

// Puts every spot into one group: by its subject, or else by compasses, nearness and being visited together.
import type { PlaceName } from '@forage/content';
import { indexList, meanPlace, metersBetween, type Place } from '@forage/geo/plane';
import { groupBy } from '@forage/snapshot';
import type { Choice } from './choose-subjects.ts';
import type { SettingFinder } from './settings.ts';
import type { Subject } from './subject.ts';
import { alignment, type Crowd, directionOf, PLACE_ERROR_METERS, type Viewpoint } from './viewpoints.ts';

/** A subject is a guess unless, at one of its spots, it is likelier than all other answers together. */
const MIN_SURE_PROBABILITY = 0.5;
/** One that only captions tell of is a guess unless this many photographers named it. */
const MIN_SURE_PHOTOGRAPHERS = 5;
/** Spots this near the leading one are of one sight, and twice as far if the same people photographed at both. */
const NEAR_METERS = 60;
const TOGETHER_SHARE = 0.3;
const SAME_SETTING_METERS = 300;
/** Headings meet at a subject this far away at most, and each within 15 degrees. */
const MAX_TARGET_METERS = 200;
const MIN_ALIGNMENT = Math.cos(Math.PI / 12);
/** Any two headings cross somewhere. */
const MIN_HEADINGS = 3;

/** The spots of one sight, most popular first. */
export interface Group {
  viewpoints: Viewpoint[];
  subject?: Subject;
  isGuess?: boolean;
  /** Where its cameras' headings meet, when nothing is known to stand there. */
  target?: Place;
  /** Of an area: the photos in it that are at no spot. */
  scattered?: Crowd;
}

/** Each is counted once, however many of the group's spots they used. */
export function countOf(group: Group, field: 'photographers' | 'contributors'): number {
  return new Set(crowdsOf(group).flatMap((crowd) => [...crowd[field]])).size;
}

export function crowdsOf({ viewpoints, scattered }: Group): Crowd[] {
  return scattered ? [...viewpoints, scattered] : viewpoints;
}

export function groupViewpoints(viewpoints: Viewpoint[], choices: (Choice | undefined)[]): Group[] {
  const bySubject = groupBy(viewpoints, ({ index }) => choices[index]?.subject);
  const left = new Set(bySubject.get(undefined));
  bySubject.delete(undefined);
  const indicesNear = indexList(viewpoints);
  const leftNear = ({ east, north }: Place, meters: number): Viewpoint[] =>
    indicesNear(east, north, meters)
      .sort((first, second) => first - second)
      .map((index) => viewpoints[index])
      .filter((viewpoint) => left.has(viewpoint));

  const groups = [...bySubject].map(([subject, own]): Group => {
    const isGuess = !isSure(subject!, own, choices);
    // Saying where a place is serves better than guessing at the hotel beside it.
    return isGuess && subject!.isOrdinary ? { viewpoints: own } : { viewpoints: own, subject, isGuess };
  });
  const add = (group: Group | undefined): void => {
    if (!group) return;
    groups.push(group);
    for (const viewpoint of group.viewpoints) left.delete(viewpoint);
  };
  for (const first of left)
    if (first.headingDegrees !== undefined) add(aimedAlike(first, leftNear(first, 2 * MAX_TARGET_METERS)));
  for (const first of left)
    add({ viewpoints: leftNear(first, 2 * NEAR_METERS).filter((other) => belongsWith(first, other)) });
  return groups;
}

export function isSureName({ photographerCount }: PlaceName): boolean {
  return photographerCount >= MIN_SURE_PHOTOGRAPHERS;
}

function isSure(
  { form, placeNames, outline }: Subject,
  own: Viewpoint[],
  choices: (Choice | undefined)[],
): boolean {
  if (form === 'vicinity') return isSureName(placeNames[0]);
  // Whatever people photograph in a park or on a bridge, that is where they are.
  const isStoodOn = form === 'grounds' || form === 'way';
  return own.some(
    (viewpoint) =>
      choices[viewpoint.index]!.probability >= MIN_SURE_PROBABILITY ||
      (isStoodOn && outline.metersTo(viewpoint) <= PLACE_ERROR_METERS),
  );
}

function belongsWith(first: Viewpoint, other: Viewpoint): boolean {
  if (metersBetween(first, other) <= NEAR_METERS) return true;
  const shared = [...other.contributors].filter((contributor) => first.contributors.has(contributor));
  return shared.length >= Math.max(2, TOGETHER_SHARE * other.contributors.size);
}

/** The most spots whose headings meet that of the first at one place. */
function aimedAlike(first: Viewpoint, near: Viewpoint[]): Group | undefined {
  const aimed = near.filter(({ headingDegrees }) => headingDegrees !== undefined);
  const faces = (viewpoint: Viewpoint, target: Place): boolean =>
    metersBetween(viewpoint, target) <= MAX_TARGET_METERS && alignment(viewpoint, target) >= MIN_ALIGNMENT;
  const [most] = aimed
    .flatMap((other) => crossingOf(first, other) ?? [])
    .filter((target) => faces(first, target))
    .map((target) => aimed.filter((viewpoint) => faces(viewpoint, target)))
    .sort((one, other) => other.length - one.length);
  if (!(most?.length >= MIN_HEADINGS)) return undefined;
  const crossings = most.flatMap((other) => crossingOf(first, other) ?? []);
  return crossings.length > 0 ? { viewpoints: most, target: meanPlace(crossings) } : undefined;
}

/** None for headings so near parallel that a small error would move their crossing far. */
function crossingOf(first: Viewpoint, second: Viewpoint): Place | undefined {
  const [ours, theirs] = [directionOf(first.headingDegrees!), directionOf(second.headingDegrees!)];
  const sine = ours.east * theirs.north - ours.north * theirs.east;
  if (Math.abs(sine) < 0.3) return undefined;
  const meters =
    ((second.east - first.east) * theirs.north - (second.north - first.north) * theirs.east) / sine;
  return { east: first.east + meters * ours.east, north: first.north + meters * ours.north };
}

/** A group that could only be called "On Mathew Street" joins the sight "Mathew Street", if that is near. */
export function joinSettings(groups: Group[], settingAt: SettingFinder): Group[] {
  const byName = groupBy(groups, ({ subject }) => subject?.name);
  return groups.filter(({ subject, target, viewpoints }) => {
    const setting = subject || target ? undefined : settingAt(viewpoints[0]);
    const whole =
      setting &&
      byName
        .get(setting.subject.name)
        ?.find((named) =>
          named.viewpoints.some((other) => metersBetween(other, viewpoints[0]) <= SAME_SETTING_METERS),
        );
    if (whole)
      whole.viewpoints = [...whole.viewpoints, ...viewpoints].sort(
        (first, second) => first.index - second.index,
      );
    return !whole;
  });
}

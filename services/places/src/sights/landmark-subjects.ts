import { NameSource } from '@forage/api';
import { compactLabel } from '@forage/content';
import type { LocalFrame, Point } from '@forage/geo';
import { metersBetween, placeAt } from '@forage/geo/plane';
import { extentAround, indexExtents } from './extents.ts';
import { likenessTo } from './name-likeness.ts';
import { Outline } from './outline.ts';
import { type Subject, UNMAPPED } from './subject.ts';

export interface NamedPlace {
  name: string;
  location: Point | undefined;
}

/** A table says neither what a landmark is nor how large, so each is taken for a fair-sized church. */
const NOTABILITY = 4;
const REACH_METERS = 32;
const HEIGHT_METERS = 20;
/** A landmark this near a feature with a like name is that feature. */
const SAME_THING_METERS = 80;
const MIN_LIKENESS = 0.5;
/** "Pulpit of the Baptistery" beside "Baptistery of St John" is likely a part of it. */
const PART_FACTOR = 0.3;
/** Likewise, a name with a year is of something that happened there. */
const YEAR = /\b(1\d|20)\d\d\b/;

/** The map's subjects and the landmarks. A landmark that the map has too gives its name to the map's feature. */
export function withLandmarks(mapped: Subject[], landmarks: NamedPlace[], frame: LocalFrame): Subject[] {
  const own = landmarks.map(({ name, location }): Subject => {
    const center = placeAt(frame, location!);
    return {
      ...UNMAPPED,
      name,
      source: NameSource.LANDMARK,
      placeNames: [],
      form: 'object',
      center,
      outline: new Outline([[center]]),
      heightMeters: HEIGHT_METERS,
      notability: NOTABILITY,
      reachMeters: REACH_METERS,
    };
  });
  const ownIn = indexExtents(own, ({ outline }) => outline.extent);
  const mappedIn = indexExtents(mapped, ({ outline }) => outline.extent);
  const unmapped = own.filter((landmark) => {
    const around = extentAround(landmark.center, SAME_THING_METERS);
    const neighbors = ownIn(around);
    if (neighbors.find(({ name }) => compactLabel(name) === compactLabel(landmark.name)) !== landmark)
      return false;
    if (YEAR.test(landmark.name) || neighbors.some((other) => isNamedAfter(landmark.name, other.name)))
      landmark.notability *= PART_FACTOR;
    const feature = featureFor(landmark, mappedIn(around));
    if (!feature) return true;
    feature.aliases.push(feature.name, ...feature.otherNames);
    feature.notability = Math.max(2 * feature.notability, landmark.notability);
    Object.assign(feature, {
      name: landmark.name,
      source: NameSource.LANDMARK,
      otherNames: [],
      isOrdinary: false,
    });
    return false;
  });
  return [...mapped, ...unmapped];
}

function isNamedAfter(name: string, whole: string): boolean {
  const [words, wholeWords] = [name, whole].map((text) => text.split(/[\s'’]+/).map(compactLabel));
  return wholeWords[0].length > 4 && words.indexOf(wholeWords[0]) > 0;
}

/** The feature with a like name, or else the building that the landmark marks the middle of. */
function featureFor({ name, center, notability }: Subject, near: Subject[]): Subject | undefined {
  const key = compactLabel(name);
  const free = near.filter(({ source }) => source === NameSource.MAP);
  const [alike] = free
    .map((subject) => ({ subject, likeness: likenessTo(subject, key) }))
    .filter((match) => match.likeness >= MIN_LIKENESS)
    .sort(
      (first, second) =>
        second.likeness - first.likeness || second.subject.notability - first.subject.notability,
    );
  if (alike || notability < NOTABILITY) return alike?.subject;
  return free.find(
    (subject) =>
      subject.form === 'building' &&
      subject.outline.surrounds(center) &&
      metersBetween(subject.center, center) < subject.outline.spanMeters / 4,
  );
}

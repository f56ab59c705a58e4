// Gives each name that photographers use to the subject that it means, or makes a subject of it.
import { NameSource } from '@forage/api';
import { compactLabel, countPhotographers, type PlaceName } from '@forage/content';
import { indexList, metersBetween } from '@forage/geo/plane';
import { extentAround, indexExtents } from './extents.ts';
import { likeness, likenessTo } from './name-likeness.ts';
import { Outline } from './outline.ts';
import { type Subject, UNMAPPED } from './subject.ts';

/** Names that are used most within this distance of each other mean one thing. */
const SAME_PLACE_METERS = 50;
/** So does a name of whose users this share also gave the better-known one, in the same captions. */
const SAME_USE_SHARE = 0.6;
/** "Fontana di Trevi" is preferred to "Trevi" when this share of as many people wrote it. */
const FULL_NAME_SHARE = 0.6;
/** A name that is spread more widely is as often a kind of thing or a district. */
const MAX_SURE_RADIUS_METERS = 200;
/** The likeness that ties a term to a notable subject, to an ordinary one, and to one of over two that it is like. */
const MIN_LIKENESS = { notable: 0.15, ordinary: 0.7, amongMany: 0.56 };
const MIN_TRANSLATED_NOTABILITY = 4;
const VICINITY_NOTABILITY = 1.5;

/** @param names Most used first. */
export function withPlaceNames(known: Subject[], names: PlaceName[]): Subject[] {
  const knownIn = indexExtents(known, ({ outline }) => outline.extent);
  const namesNear = indexList(names.map(({ peak }) => peak));
  const meanings = new Map<PlaceName, Subject[]>();
  const mean = (name: PlaceName, subjects: Subject[]): void => {
    meanings.set(name, subjects);
    for (const subject of subjects) {
      subject.placeNames.push(name);
      subject.isOrdinary = false;
    }
  };
  const knownNear = ({ peak }: PlaceName, meters: number): Subject[] =>
    knownIn(extentAround(peak, meters)).filter(({ outline }) => outline.metersTo(peak) <= meters);

  for (const name of names) {
    const spelled = spelledLike(name, knownNear(name, Math.max(100, name.radiusMeters)));
    if (spelled.length > 0) mean(name, spelled);
  }
  const vicinities: Subject[] = [];
  names.forEach((name) => {
    if (meanings.has(name)) return;
    const { peak, radiusMeters } = name;
    const near = namesNear(peak.east, peak.north, Math.max(radiusMeters, MAX_SURE_RADIUS_METERS))
      .sort((first, second) => first - second)
      .map((at) => names[at]);
    const synonym = near.find(
      (other) =>
        meanings.has(other) &&
        other.photographerCount >= name.photographerCount / 3 &&
        isSynonym(name, other),
    );
    if (synonym) {
      if (radiusMeters <= Math.max(MAX_SURE_RADIUS_METERS, synonym.radiusMeters))
        mean(name, meanings.get(synonym)!);
      return;
    }
    const [beneath] = knownNear(name, SAME_PLACE_METERS)
      .filter((subject) => isAtPeak(subject, name))
      .sort((first, second) => first.outline.metersTo(peak) - second.outline.metersTo(peak));
    if (!beneath) vicinities.push(vicinityOf(name));
    mean(name, [beneath ?? vicinities.at(-1)!]);
  });
  for (const subject of known) subject.name = usualName(subject);
  for (const subject of vicinities) subject.name = fullName(subject.placeNames);
  return [...known, ...vicinities];
}

/** The subjects with this very name, or else the notable ones whose names hold it. */
function spelledLike({ term }: PlaceName, near: Subject[]): Subject[] {
  const matches = near.map((subject) => ({ subject, likeness: likenessTo(subject, term.key) }));
  const same = matches.filter((match) => match.likeness === 1);
  const alike = matches.filter(
    (match) =>
      match.likeness >= (match.subject.notability >= 1 ? MIN_LIKENESS.notable : MIN_LIKENESS.ordinary),
  );
  // A word in the names of many things around is that of a district, or of their kind.
  const telling =
    alike.length > 2 ? alike.filter((match) => match.likeness >= MIN_LIKENESS.amongMany) : alike;
  const ranked = (same.length > 0 ? same : telling)
    .map((match) => ({ subject: match.subject, odds: match.likeness * match.subject.notability }))
    .sort((first, second) => second.odds - first.odds);
  return ranked.filter(({ odds }) => odds >= ranked[0].odds / 3).map(({ subject }) => subject);
}

function isSameWord(first: PlaceName, second: PlaceName): boolean {
  return likeness(first.term.key, second.term.key) > 0;
}

function isSynonym(name: PlaceName, other: PlaceName): boolean {
  const meters = metersBetween(name.peak, other.peak);
  if (meters <= SAME_PLACE_METERS || (meters <= MAX_SURE_RADIUS_METERS && isSameWord(name, other)))
    return true;
  if (meters > other.radiusMeters || other.radiusMeters > MAX_SURE_RADIUS_METERS) return false;
  const { captions } = name.term;
  const both = captions.filter(({ terms }) => terms.has(other.term));
  return countPhotographers(both) >= SAME_USE_SHARE * countPhotographers(captions);
}

/**
 * A notable thing that stands where the name is used most, and has no commoner one, is what it means:
 * in another language, or by what is seen there. A street or a square is as often only where that stands.
 */
function isAtPeak(
  { source, form, kind, outline, notability, placeNames }: Subject,
  name: PlaceName,
): boolean {
  // A landmark is listed by its middle, and not by its walls.
  const reachMeters = source === NameSource.LANDMARK ? SAME_PLACE_METERS : SAME_PLACE_METERS / 2;
  return (
    outline.metersTo(name.peak) <= reachMeters &&
    form !== 'way' &&
    kind !== 'square' &&
    notability >= MIN_TRANSLATED_NOTABILITY &&
    placeNames.every((own) => own.photographerCount < name.photographerCount)
  );
}

function vicinityOf({ peak, radiusMeters, spelling }: PlaceName): Subject {
  const isSure = radiusMeters <= MAX_SURE_RADIUS_METERS;
  return {
    ...UNMAPPED,
    name: spelling,
    source: NameSource.PHOTOS,
    placeNames: [],
    form: 'vicinity',
    center: peak,
    outline: new Outline([[peak]]),
    notability: isSure ? VICINITY_NOTABILITY : VICINITY_NOTABILITY / 3,
    reachMeters: Math.min(80, 20 + radiusMeters / 3),
  };
}

/** The map's main name, unless photographers clearly prefer another that the map gives. */
function usualName({ name, otherNames, placeNames }: Subject): string {
  const usersOf = (text: string): number =>
    Math.max(
      0,
      ...placeNames.map(
        ({ term, photographerCount }) => photographerCount * likeness(compactLabel(text), term.key),
      ),
    );
  const [best] = otherNames.toSorted((first, second) => usersOf(second) - usersOf(first));
  return best !== undefined && usersOf(best) > 2 * usersOf(name) ? best : name;
}

function fullName([commonest, ...others]: PlaceName[]): string {
  const longer = others.filter(
    ({ term, photographerCount }) =>
      term.key.includes(commonest.term.key) &&
      photographerCount >= FULL_NAME_SHARE * commonest.photographerCount,
  );
  return longer.reduce((best, name) => (name.term.key.length > best.term.key.length ? name : best), commonest)
    .spelling;
}

// A park's photographers scatter, so that few stand at any one spot. An area counts them all, and makes one sight of
// its lesser spots.
import { NameSource, Placement, type Snapshot, type SpotModel } from '@forage/api';
import { contributorsOf, MIN_CONTRIBUTORS, type PlaceName } from '@forage/content';
import { indexList, indexPlaces, metersBetween, type Place, placeOf } from '@forage/geo/plane';
import { type Columns, groupBy, type LocalMeters } from '@forage/snapshot';
import { countOf, type Group, isSureName } from './groups.ts';
import { likenessTo } from './name-likeness.ts';
import { Outline } from './outline.ts';
import { type Subject, UNMAPPED } from './subject.ts';

/** A photo this near a spot is of that spot's sight. */
const NEAR_SPOT_METERS = 60;
/** An area that only captions tell of reaches this far beyond where its name was written. */
const NEAR_CAPTION_METERS = 100;
const MIN_NOTABILITY = 1;
const MIN_SAME_NAME_LIKENESS = 0.65;

export interface Area {
  subject: Subject;
  holds: (place: Place) => boolean;
}

/** The map's parks and other grounds, smallest first, and then the areas that only captions name. */
export function areasOf(subjects: Subject[], wideNames: PlaceName[]): Area[] {
  const mapped = subjects
    .filter(
      ({ form, kind, isOrdinary, notability }) =>
        form === 'grounds' && kind !== 'square' && !isOrdinary && notability >= MIN_NOTABILITY,
    )
    .sort((first, second) => first.outline.spanMeters - second.outline.spanMeters)
    .map((subject): Area => ({ subject, holds: (place) => subject.outline.surrounds(place) }));
  // What is known by that name already is either a mapped area, or is seen from far around.
  const isKnown = ({ term, center, radiusMeters }: PlaceName): boolean =>
    subjects.some(
      (subject) =>
        metersBetween(subject.center, center) <= radiusMeters &&
        likenessTo(subject, term.key) >= MIN_SAME_NAME_LIKENESS,
    );
  return [...mapped, ...wideNames.filter((name) => isSureName(name) && !isKnown(name)).map(namedArea)];
}

function namedArea(name: PlaceName): Area {
  const { term, spelling, peak, center, radiusMeters } = name;
  const uses = term.captions.filter((caption) => metersBetween(caption, center) <= radiusMeters);
  const usesNear = indexList(uses);
  return {
    subject: {
      ...UNMAPPED,
      name: spelling,
      source: NameSource.PHOTOS,
      placeNames: [name],
      form: 'vicinity',
      center: peak,
      outline: new Outline(uses.map((use) => [use])),
      notability: MIN_NOTABILITY,
      reachMeters: NEAR_CAPTION_METERS,
    },
    holds: ({ east, north }) => usesNear(east, north, NEAR_CAPTION_METERS).length > 0,
  };
}

/** An area whose other sights draw more people than it does is only their setting, and changes nothing. */
export function joinAreas(
  found: Group[],
  areas: Area[],
  snapshot: Columns<Snapshot>,
  { photoSpots }: Columns<SpotModel>,
  meters: LocalMeters,
): Group[] {
  if (areas.length === 0) return found;
  const contributors = contributorsOf(snapshot);
  const loose = new Set<number>();
  snapshot.placements.forEach((placement, row) => {
    if (photoSpots[row] < 0 && placement !== (Placement.COARSE as number)) loose.add(row);
  });
  const rowsNear = indexPlaces(meters, [...loose]);

  return areas.reduce((groups, { subject, holds }) => {
    const within = groups.filter((group) => group.subject === subject || holds(group.viewpoints[0]));
    const parts = within.filter((group) => group.subject === subject || isLesser(group));
    if (parts.length === 0) return groups;
    const otherSpots = within.flatMap((group) => (parts.includes(group) ? [] : group.viewpoints));
    const othersNear = indexList(otherSpots);
    const [west, south, east, north] = subject.outline.extent;
    const reachMeters = subject.outline.spanMeters / 2 + subject.reachMeters;
    const looseRows = rowsNear((west + east) / 2, (south + north) / 2, reachMeters).filter((row) => {
      const place = placeOf(meters, row);
      return (
        loose.has(row) && holds(place) && othersNear(place.east, place.north, NEAR_SPOT_METERS).length === 0
      );
    });
    const scatteredRows = withoutCrowds(looseRows, snapshot);
    const viewpoints = parts.flatMap((part) => part.viewpoints).sort((one, other) => one.index - other.index);
    const whole: Group = {
      viewpoints,
      subject,
      isGuess: false,
      scattered: {
        photoCount: scatteredRows.length,
        photographers: new Set(scatteredRows.map((row) => snapshot.photographers[row])),
        contributors: new Set(scatteredRows.map((row) => contributors[row])),
      },
    };
    if (countOf({ viewpoints: otherSpots }, 'contributors') > countOf(whole, 'contributors')) return groups;
    for (const row of scatteredRows) loose.delete(row);
    return [...groups.filter((group) => !parts.includes(group)), whole];
  }, found);
}

/** A town's default pin may lie in a park, and a festival may fill it for a day. Neither says that it is worth a visit. */
function withoutCrowds(rows: number[], snapshot: Columns<Snapshot>): number[] {
  const { photographers, latitudes, longitudes, takenDays } = snapshot;
  const count = (some: number[]): number => new Set(some.map((row) => photographers[row])).size;
  const placed = [...groupBy(rows, (row) => `${latitudes[row]},${longitudes[row]}`).values()]
    .filter((pinned) => count(pinned) < MIN_CONTRIBUTORS)
    .flat();
  const mostInDay = Math.max(MIN_CONTRIBUTORS, count(placed) / 2);
  return [...groupBy(placed, (row) => takenDays[row])].flatMap(([day, some]) =>
    Number.isNaN(day) || count(some) <= mostInDay ? some : [],
  );
}

/** A park's ponds and avenues are the park. A palace or a statue in it keeps its own name. */
function isLesser({ subject, target, isGuess, scattered }: Group): boolean {
  if (!subject) return !target;
  return !scattered && (isGuess || subject.form === 'water' || subject.kind === 'street');
}

// How long people spend at each sight, outside and inside. docs/gain.md describes the method.
import {
  type Sight,
  type SightModel,
  type Snapshot,
  type SpotModel,
  type SpotView,
  toDuration,
} from '@forage/api';
import { type Columns, groupBy, tripsOf } from '@forage/snapshot';

/** For the first pattern that fits a sight's kind: the minutes for one view of it, and for a visit inside. */
const DEFAULT_MINUTES: { kinds: RegExp; view: number; inside?: number }[] = [
  { kinds: /^(zoo|theme_park)$/, view: 4, inside: 120 },
  { kinds: /^(museum|aquarium|castle|palace)$/, view: 4, inside: 60 },
  { kinds: /^(gallery|planetarium|arts_centre)$/, view: 4, inside: 40 },
  { kinds: /^(cathedral|basilica|monastery)$/, view: 4, inside: 30 },
  { kinds: /^(church|place_of_worship|mosque|synagogue|library)$/, view: 4, inside: 15 },
  { kinds: /^(park|garden|nature_reserve|cemetery|archaeological_site|beach|lake|viewpoint|peak)$/, view: 8 },
  { kinds: /^(artwork|memorial|fountain|obelisk|shop)$/, view: 2 },
  { kinds: /^/, view: 4 },
];
/** For any other kind that people are seen inside, such as a station: a look around. */
const DEFAULT_INSIDE_MINUTES = 6;
/** One photo or one burst tells when somebody was there, but not for how long. */
const MIN_KNOWN_SECONDS = 10;
/** A default counts as this many people. */
const PRIOR_VOTES = 5;
/** With fewer, a sight's time would tell of single people. */
const MIN_TIMED_COUNT = 3;

/** A run of one trip's stays at one sight, all outside it or all inside. */
interface Visit extends Pick<SpotView, 'sight' | 'inside'> {
  contributor: number;
  /** From the first photo to the last. */
  seconds: number;
  photoCount: number;
}

export function withVisitTimes(
  { sights, views }: SightModel,
  snapshot: Columns<Snapshot>,
  { spots, photoSpots }: Columns<SpotModel>,
): Sight[] {
  const spotsBySight = groupBy([...views.keys()], (spot) => views[spot].sight);
  const defaults = sights.map(({ kind, photographerCount }, sight) => {
    const own = spotsBySight.get(sight)!;
    // Most of a park's photographers are at none of its spots.
    const viewCount = own.reduce((sum, spot) => sum + spots[spot].photographerCount, 0);
    const meanViewCount = Math.max(1, viewCount / photographerCount);
    const { view, inside } = DEFAULT_MINUTES.find(({ kinds }) => kinds.test(kind))!;
    const insideMinutes = inside ?? (own.some((spot) => views[spot].inside) ? DEFAULT_INSIDE_MINUTES : 0);
    return { meanViewCount, outside: 60 * view * meanViewCount, inside: 60 * insideMinutes };
  });
  // A visit inside is planned whole, and n photos at random moments span (n - 1) / (n + 1) of it.
  const logRatio = ({ sight, inside, seconds, photoCount }: Visit): number =>
    Math.log(
      inside
        ? (seconds * (photoCount + 1)) / (photoCount - 1) / defaults[sight].inside
        : seconds / defaults[sight].outside,
    );
  const visits = visitsOf(snapshot, photoSpots, views).filter(({ seconds }) => seconds >= MIN_KNOWN_SECONDS);
  const siteLogRatio = shrunkMean(
    visits.filter(({ inside }) => !inside),
    logRatio,
    0,
  );
  const visitsBySight = groupBy(visits, ({ sight }) => sight);

  return sights.map((sight, index) => {
    const { meanViewCount, outside, inside } = defaults[index];
    const all = visitsBySight.get(index) ?? [];
    const [timedOutside, timedInside] = [false, true].map((side) => {
      const onSide = all.filter((visit) => visit.inside === side);
      return contributorCountOf(onSide) >= MIN_TIMED_COUNT ? onSide : [];
    });
    const outsideSeconds = outside * Math.exp(shrunkMean(timedOutside, logRatio, siteLogRatio));
    const insideSeconds = inside * Math.exp(shrunkMean(timedInside, logRatio, 0));
    return {
      ...sight,
      meanViewCount,
      timedCount: contributorCountOf([...timedOutside, ...timedInside]),
      outsideDuration: toDuration(Math.round(outsideSeconds)),
      insideDuration: inside > 0 ? toDuration(Math.round(insideSeconds)) : undefined,
    };
  });
}

function visitsOf(snapshot: Columns<Snapshot>, photoSpots: ArrayLike<number>, views: SpotView[]): Visit[] {
  const visits: Visit[] = [];
  let tripIndex = 0;
  for (const { photographer, stays } of tripsOf(snapshot, photoSpots)) {
    const contributor = snapshot.settings!.personal ? tripIndex++ : photographer;
    let first = stays[0];
    let photoCount = 0;
    stays.forEach(({ spot, endSeconds, rows }, position) => {
      const { sight, inside } = views[spot];
      photoCount += rows.length;
      const next = stays.at(position + 1);
      if (next && views[next.spot].sight === sight && views[next.spot].inside === inside) return;
      visits.push({ contributor, sight, inside, photoCount, seconds: endSeconds - first.startSeconds });
      [first, photoCount] = [next!, 0];
    });
  }
  return visits;
}

function contributorCountOf(visits: Visit[]): number {
  return new Set(visits.map(({ contributor }) => contributor)).size;
}

/** Everyone has one vote, however often they came. */
function shrunkMean(visits: Visit[], valueOf: (visit: Visit) => number, prior: number): number {
  const votes = [...groupBy(visits, ({ contributor }) => contributor).values()].map(
    (own) => own.reduce((sum, visit) => sum + valueOf(visit), 0) / own.length,
  );
  return votes.reduce((sum, vote) => sum + vote, PRIOR_VOTES * prior) / (PRIOR_VOTES + votes.length);
}

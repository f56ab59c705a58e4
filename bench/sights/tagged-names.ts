// Scores the names that a map alone gives against the tags of the people who photographed there. It shares no code
// with the product's own reading of tags.
import { type MapFeature, NameSource, type Sight, type SiteMap } from '@forage/api';
import { distanceToBoxMeters, type Point } from '@forage/geo';
import { boxOf } from '@forage/map';
import { type Built, findSights, withoutCaptions } from '../../test/support/real-sights.ts';

const SIGHT_COUNT = 40;
/** A tag confirms a name if this many photographers used it at the sight, and this much more often than elsewhere. */
const MIN_TAGGERS = 2;
const MIN_LIFT = 2;
/** It is a name by itself, which can also show another to be wrong, with this many, and this share of its use. */
const MIN_SURE_TAGGERS = 3;
const MIN_SHARE = 1 / 3;
const REACH_METERS = 200;

/**
 * - `right`: it has a name that photographers tagged there.
 * - `missed`: the map has such a name within reach, and the sight is only described.
 * - `misnamed`: it has another name than the one that they tagged.
 * - `described`: neither the sight nor the map has a name that they tagged.
 * - `unconfirmed`: it has a name, and they tagged none.
 */
export type Verdict = 'right' | 'missed' | 'misnamed' | 'described' | 'unconfirmed';

export interface Scored {
  name: string;
  isGuess: boolean;
  tagged: string;
  /** The map has a feature by one of the tagged names. */
  isHeld: boolean;
  verdict: Verdict;
}

export function scoreMapNames(built: Built, map: SiteMap): Scored[] {
  const { sights, views } = findSights({ ...withoutCaptions(built), map });
  const { tags, photographers } = built.snapshot;
  // One visit is all of a photographer's photos at one sight.
  const byKey = new Map<string, { sight: number; tags: Set<number> }>();
  photographers.forEach((user, row) => {
    const sight = views[built.spotModel.photoSpots[row]]?.sight;
    if (sight === undefined) return;
    const visit = byKey.get(`${user}/${sight}`) ?? { sight, tags: new Set() };
    for (const tag of tags!.terms.slice(tags!.offsets[row], tags!.offsets[row + 1])) visit.tags.add(tag);
    byKey.set(`${user}/${sight}`, visit);
  });
  const visits = [...byKey.values()];
  const uses = tags!.vocabulary.map((): typeof visits => []);
  for (const visit of visits) for (const tag of visit.tags) uses[tag].push(visit);
  const named = map.features.filter((feature) => feature.tags.name);

  return sights.slice(0, SIGHT_COUNT).map((sight, index) => {
    const places = views.filter((view) => view.sight === index).map(({ location }) => location!);
    const isNear = (metersTo: (place: Point) => number): boolean =>
      places.some((place) => metersTo(place) <= REACH_METERS);
    const visitors = visits.filter((visit) => visit.sight === index).length;
    const tagged = uses
      .map((all, tag) => ({
        tag: plain(tags!.vocabulary[tag]),
        all: all.length,
        users: all.filter((use) => use.sight === index).length,
      }))
      .filter(
        ({ all, users }) => users >= MIN_TAGGERS && users / visitors >= (MIN_LIFT * all) / visits.length,
      )
      .sort((first, second) => second.users - first.users);
    const sure = tagged.filter(({ all, users }) => users >= MIN_SURE_TAGGERS && users >= MIN_SHARE * all);
    // A name that far fewer gave than the leading one is of something beside the sight.
    const leading = tagged.filter(({ users }) => 3 * users >= (sure[0]?.users ?? 0));
    const near = named.filter((feature) => isNear((place) => distanceToBoxMeters(boxOf(feature), place)));
    const own = near.filter(
      ({ tags: { name } }) => sight.nameSource === NameSource.MAP && sight.displayName.startsWith(name),
    );
    const isRight = leading.some(({ tag }) => own.some((feature) => isCalled(feature, tag)));
    const isHeld = isRight || sure.some(({ tag }) => near.some((feature) => namesOf(feature).includes(tag)));
    return {
      name: sight.displayName,
      isGuess: sight.nameGuessed,
      tagged: (sure.length > 0 ? sure : leading)
        .slice(0, 3)
        .map(({ tag, users }) => `${tag} ${users}`)
        .join(', '),
      isHeld,
      verdict: isRight ? 'right' : verdictOf(sight, isHeld, sure.length > 0),
    };
  });
}

function verdictOf({ nameSource }: Sight, isHeld: boolean, isTagged: boolean): Verdict {
  if (nameSource === NameSource.DESCRIPTION) return isHeld ? 'missed' : 'described';
  return isTagged ? 'misnamed' : 'unconfirmed';
}

/** The tag is one of its names, or a good part of one: `pillnitz` is Schloss Pillnitz. */
function isCalled(feature: MapFeature, tag: string): boolean {
  return namesOf(feature).some((name) => name.includes(tag) && 3 * tag.length >= name.length);
}

function namesOf({ tags }: MapFeature): string[] {
  return Object.entries(tags).flatMap(([key, text]) =>
    /name|^wikipedia$/.test(key) ? plain(text.replace(/^\w+:| \(.*/g, '')) : [],
  );
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('ß', 's')
    .replaceAll('ss', 's')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

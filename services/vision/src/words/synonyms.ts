// Finds the tags that mean the same. Neither the text model nor spelling is trusted alone: the photos must agree.
import type { Snapshot } from '@forage/api';
import {
  areSiblings,
  type Contributors,
  cosine,
  isSameWord,
  isWithin,
  singularsOf,
  spellingKey,
} from '@forage/content';
import { squareKey } from '@forage/geo/plane';
import { type Columns, forEachShare, localMeters } from '@forage/snapshot';

/** The less alike two tags are, the larger the share of the rarer one's users who must have put both on one photo. */
const AGREEMENTS = [
  { minCosine: 0.93, minPeople: 1, minShare: 0 },
  { minCosine: 0.9, minPeople: 2, minShare: 0.2 },
  { minCosine: 0.75, minPeople: 8, minShare: 0.5 },
];
/** Where nobody tags in both languages, tags of the first rank may agree by being used at the same places instead. */
const MIN_PLACE_OVERLAP = 0.3;
const PLACE_METERS = 200;
/** "winter" is close to "snow", but "schnee" is far closer. A synonym is about as close as a tag's closest. */
const MAX_BEHIND_CLOSEST = 0.05;
/** Between two groups, so that "night", "evening" and "dusk" do not form a chain. */
const MIN_MEAN_COSINE = 0.88;

export interface Tag {
  label: string;
  /** Undefined without the text model. */
  direction: Float32Array | undefined;
  /** The rows that have it, rising. */
  rows: number[];
}

interface Pair {
  first: number;
  second: number;
  likeness: number;
}

/** The groups of two or more synonyms, as rising places in `tags`. */
export function synonymGroups(
  tags: Tag[],
  snapshot: Columns<Snapshot>,
  contributors: Contributors,
): number[][] {
  const keys = tags.map(({ label }) => spellingKey(label));
  const meaningOf = (first: number, second: number): number => {
    const [ours, theirs] = [tags[first].direction, tags[second].direction];
    return ours && theirs ? cosine(ours, theirs) : 0;
  };
  /** The model may know only one spelling of a word, and takes "windows" for software. */
  const likenessOf = (ours: number[], theirs: number[]): number => {
    const spellingsOf = (group: number[]): number[][] =>
      group.map((tag) => group.filter((other) => isSameWord(keys[tag], keys[other])));
    const across = spellingsOf(ours).flatMap((some) =>
      spellingsOf(theirs).map((others) =>
        Math.max(...some.flatMap((one) => others.map((other) => meaningOf(one, other)))),
      ),
    );
    return across.reduce((sum, each) => sum + each, 0) / across.length;
  };
  const isBeyondDoubt = ({ first, second, likeness }: Pair): boolean =>
    keys[first] === keys[second] || (likeness === 1 && meaningOf(first, second) >= MIN_MEAN_COSINE);
  const agree = agreementTest(tags, snapshot, contributors);
  const pairs = [...spelledAlike(keys), ...closeInMeaning(tags, keys, meaningOf)]
    .filter((pair) => isBeyondDoubt(pair) || agree(pair))
    .sort((ours, theirs) => theirs.likeness - ours.likeness);

  const groups = tags.map((_, tag) => [tag]);
  for (const { first, second, likeness } of pairs) {
    const [ours, theirs] = [groups[first], groups[second]];
    if (ours === theirs) continue;
    if (ours.some((one) => theirs.some((other) => areDistinct(keys[one], keys[other])))) continue;
    if (likeness < 1 && likenessOf(ours, theirs) < Math.min(likeness, MIN_MEAN_COSINE)) continue;
    const joined = [...ours, ...theirs].sort((one, other) => one - other);
    for (const tag of joined) groups[tag] = joined;
  }
  return groups.filter((group, tag) => group.length > 1 && group[0] === tag);
}

/** The model sees little difference between "park" and "parkplatz", or between "hofkirche" and "frauenkirche". */
function areDistinct(first: string, second: string): boolean {
  return isWithin(first, second) || areSiblings(first, second);
}

function spelledAlike(keys: string[]): Pair[] {
  const firstWith = new Map(keys.map((key, tag) => [key, tag] as const).reverse());
  return keys.flatMap((key, second) =>
    [key, ...singularsOf(key)].flatMap((form) => {
      const first = firstWith.get(form) ?? second;
      return first === second || key === '' ? [] : [{ first, second, likeness: 1 }];
    }),
  );
}

function closeInMeaning(
  tags: Tag[],
  keys: string[],
  meaningOf: (first: number, second: number) => number,
): Pair[] {
  const known = [...tags.keys()].filter((tag) => tags[tag].direction);
  const closest = new Float64Array(tags.length);
  const pairs: Pair[] = [];
  known.forEach((second, count) => {
    for (const first of known.slice(0, count)) {
      const likeness = meaningOf(first, second);
      if (likeness < AGREEMENTS.at(-1)!.minCosine || areDistinct(keys[first], keys[second])) continue;
      pairs.push({ first, second, likeness });
      for (const tag of [first, second]) closest[tag] = Math.max(closest[tag], likeness);
    }
  });
  return pairs.filter(
    ({ first, second, likeness }) =>
      likeness >= Math.max(closest[first], closest[second]) - MAX_BEHIND_CLOSEST,
  );
}

function agreementTest(
  tags: Tag[],
  snapshot: Columns<Snapshot>,
  { ofRow }: Contributors,
): (pair: Pair) => boolean {
  const { east, north } = localMeters(snapshot);
  const peopleOf = (rows: number[]): number => new Set(rows.map((row) => ofRow[row])).size;
  const placesOf = (rows: number[]): Map<number, number> => {
    const people = new Map<number, number>();
    forEachShare(rows, ofRow, (row, share) => {
      const place = squareKey(east[row], north[row], PLACE_METERS);
      people.set(place, share + (people.get(place) ?? 0));
    });
    return people;
  };
  return ({ first, second, likeness }) => {
    const [ours, theirs] = [tags[first].rows, tags[second].rows];
    const ourRows = new Set(ours);
    const [ourCount, theirCount] = [peopleOf(ours), peopleOf(theirs)];
    const bothCount = peopleOf(theirs.filter((row) => ourRows.has(row)));
    const asked = AGREEMENTS.find(({ minCosine }) => likeness >= minCosine)!;
    if (bothCount >= Math.max(asked.minPeople, asked.minShare * Math.min(ourCount, theirCount))) return true;
    if (asked !== AGREEMENTS[0]) return false;
    // Bhattacharyya's coefficient.
    const theirPlaces = placesOf(theirs);
    let overlap = 0;
    for (const [place, people] of placesOf(ours))
      overlap += Math.sqrt(people * (theirPlaces.get(place) ?? 0));
    return overlap >= MIN_PLACE_OVERLAP * Math.sqrt(ourCount * theirCount);
  };
}

// What an interest means at a site: by its spelling where that says it, and otherwise by the text model.
import { cosine, isWithin, leaders, spellingKey } from '@forage/content';
import { sum } from '@forage/snapshot';
import type { SiteSubject } from '../site-topics.ts';
import { isNegated } from './negation.ts';
import {
  isCalled,
  keysOfWords,
  MIN_PART_LENGTH,
  type NamedSight,
  sightsSpelled,
  subjectsContaining,
  subjectsSpelled,
} from './spelled.ts';

/** Made-up words stay below these. A name is easier to resemble by chance than a word is. */
const MIN_COSINE = { subject: 0.78, sight: 0.82 };
/** A text's less likely senses, such as German's "Turm" after the name, must match this much more closely. */
const OTHER_SENSE_PENALTY = 0.1;
/** A word of a phrase stands for the whole only if it is much of its meaning. */
const MIN_PART_COSINE = 0.55;
/** What is this little behind the best match is as good as it. */
const MAX_BEHIND_BEST = 0.03;
const MAX_BEHIND_COMPOUND = 0.1;
/** A further subject, such as "cathedral" for "church", must be close, and be photographed at the same spots. */
const RELATED = { minCosine: 0.8, minOverlap: 0.3 };
/** Only the most photographed sights are compared by meaning. */
const MAX_EMBEDDED_SIGHTS = 120;
const MAX_NAME_LENGTH = 100;

export interface Interest {
  text: string;
  /** Best first. */
  subjects: SiteSubject[];
  /** Most photographed first. */
  sights: NamedSight[];
  /** It is the whole name of one of those. */
  namesSight: boolean;
}

/** What a text may mean, likeliest first. Empty when it is not understood. */
export type Senses = Float32Array[];

/** Undefined without the text model. */
export type Embed = (texts: string[]) => Promise<Senses[] | undefined>;

export async function understand(
  text: string,
  subjects: SiteSubject[],
  sights: NamedSight[],
  embed: Embed,
): Promise<Interest> {
  const found = (meant: SiteSubject[], seen: NamedSight[]): Interest => ({
    text,
    subjects: [...new Set(meant)],
    sights: sights.filter((sight) => seen.includes(sight)),
    namesSight: named.length > 0,
  });
  const spelled = subjectsSpelled(text, subjects);
  const named = sights.filter((sight) => isCalled(sight, text));
  // A sight's name means that sight, whatever its words mean.
  if (named.length > 0 || spellingKey(text) === '') return found(spelled, sightsSpelled(text, sights));
  // A dislike is no liking. Only its exact spelling can match, as "Sans Souci" does.
  if (isNegated(text)) return found(spelled, sightsSpelled(text, sights));

  const [senses = []] = (spelled.length === 0 && (await embed([text]))) || [];
  const closest = spelled.length > 0 ? spelled : closestTo(senses, subjects);
  if (closest.length > 0) {
    const words = closest.flatMap(({ label, synonyms }) => [label, ...synonyms]);
    // The photos say that Schloss Pillnitz is a schloss, but not that Sunset House is for sunsets.
    const isConfirmed = ({ spots }: NamedSight): boolean =>
      spots.some((spot) => closest[0].spots.includes(spot));
    const seen = [text, ...words].flatMap((word) => sightsSpelled(word, sights, isConfirmed));
    const { direction } = closest[0];
    // A few people's "colosseum" leads to no spot, but the Colosseo does.
    if (direction && seen.length === 0 && closest.every(({ spots }) => spots.length === 0))
      seen.push(...(await sightsMeaning([direction], sights, embed, ({ displayName }) => [displayName])));
    return found([...closest, ...relatedTo(closest[0], subjects)], seen);
  }

  const [containing, inNames] = [subjectsContaining(text, subjects), sightsSpelled(text, sights)];
  if (containing.length > 0 || inNames.length > 0 || senses.length === 0) return found(containing, inNames);

  const translated = await sightsMeaning(senses, sights, embed, descriptionsOf);
  if (translated.length > 0) return found([], translated);
  const parts = keysOfWords(text)
    .flatMap((word) => subjectsSpelled(word, subjects).slice(0, 1))
    .filter((subject) => likeness(senses, subject.direction) >= MIN_PART_COSINE)
    .sort((first, second) => likeness(senses, second.direction) - likeness(senses, first.direction));
  return found(parts, []);
}

function likeness(senses: Senses, direction: Float32Array | undefined): number {
  if (!direction) return 0;
  return Math.max(
    0,
    ...senses.map((sense, rank) => cosine(sense, direction) - (rank && OTHER_SENSE_PENALTY)),
  );
}

/** The model can hardly tell "hofkirche" from "kirche". Where both are close, the plain word is meant. */
function closestTo(senses: Senses, subjects: SiteSubject[]): SiteSubject[] {
  const cosines = subjects.map(({ direction }) => likeness(senses, direction));
  const best = bestOf(cosines, MIN_COSINE.subject).map((at) => {
    const [compound] = subjects[at].keys;
    // A sunset is no kind of sun.
    const isPart = (key: string): boolean =>
      isWithin(key, compound) &&
      (key.length >= MIN_PART_LENGTH ? compound.includes(key) : compound.endsWith(key));
    const isPlain = ({ keys }: SiteSubject, other: number): boolean =>
      cosines[other] >= cosines[at] - MAX_BEHIND_COMPOUND && keys.some(isPart);
    return subjects.find(isPlain) ?? subjects[at];
  });
  return [...new Set(best)];
}

function bestOf(cosines: number[], minCosine: number): number[] {
  const ranked = leaders(cosines.map((each) => (each >= minCosine ? each : 0)));
  return ranked.filter((at) => cosines[at] >= cosines[ranked[0]] - MAX_BEHIND_BEST);
}

function relatedTo(subject: SiteSubject, subjects: SiteSubject[]): SiteSubject[] {
  const { direction, spots, spotPhotographerCounts: counts } = subject;
  if (!direction) return [];
  const ours = new Map(spots.map((spot, at) => [spot, counts[at]]));
  return subjects.filter((other) => {
    if (likeness([direction], other.direction) < RELATED.minCosine) return false;
    const theirs = other.spotPhotographerCounts;
    const shared = sum(other.spots.map((spot, at) => Math.sqrt(theirs[at] * (ours.get(spot) ?? 0))));
    return shared > RELATED.minOverlap * Math.sqrt(sum(counts) * sum(theirs));
  });
}

/** Its name, that name's first and last word, and its kind: "musées" finds the Museum of Liverpool. */
function descriptionsOf({ displayName, kind }: NamedSight): string[] {
  const words = displayName.split(' ');
  return [displayName, words[0], words.at(-1)!, kind.replaceAll('_', ' ')];
}

/** The sights of which some text means the same, in any language. */
async function sightsMeaning(
  senses: Senses,
  sights: NamedSight[],
  embed: Embed,
  textsOf: (sight: NamedSight) => string[],
): Promise<NamedSight[]> {
  const texts = [...new Set(sights.slice(0, MAX_EMBEDDED_SIGHTS).flatMap(textsOf))].filter(
    (text) => text !== '' && text.length <= MAX_NAME_LENGTH,
  );
  const cosines = (await embed(texts))?.map(([direction]) => likeness(senses, direction)) ?? [];
  return bestOf(cosines, MIN_COSINE.sight).flatMap((at) => sightsSpelled(texts[at], sights));
}

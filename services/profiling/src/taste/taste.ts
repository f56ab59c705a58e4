// A visitor as a document (Rawat, section IV-D), and their similarity to each spot (section V-A).
import { type SuitedSpot, TasteMatch, type TermVotes } from '@forage/api';
import { spellingKey } from '@forage/content';
import { type Bag, bagOf, inferTopics, total } from '@forage/learn/lda';
import { DOCUMENT_PRIOR } from '../model/parameters.ts';
import { similarity, topicShares } from '../model/shares.ts';
import { leadingConcepts, mixConcepts, type SiteTopics } from '../site-topics.ts';
import type { Interests } from './interest-reader.ts';
import type { Interest } from './interests.ts';
import { showingsOf, showingsOfInterest } from './showings.ts';

const CONCEPT_COUNT = 5;
/** Beside spots that are known to show an interest, a spot's topics are a guess, and count this much. */
const GUESS_WEIGHT = 0.4;
/** A spot suits someone's photos from this similarity on if it shows one of their subjects, or else by its looks. */
const SUITING_SIMILARITY = { withSubject: 0.4, byLooks: 0.7 };
const NO_TOPICS = 'this site has no topics, since its photos have neither images nor shared tags';

/** What is known of one photo or image. */
export interface Sighting {
  /** Empty for an image that was sent along. */
  siteId: string;
  /** The version's visual words. */
  words: number[];
  /** Tags and concepts, which carry over from any site by their spelling. */
  labels: string[];
}

export interface Visitor extends Interests {
  photos: Sighting[];
  images: Sighting[];
}

interface Reading {
  /** Undefined when no sighting says anything about the topics. */
  taste: Float64Array | undefined;
  used: Sighting[];
}

/** What one source says of every spot. */
interface Verdict {
  /** Undefined when the source says nothing about the topics. */
  taste: Float64Array | undefined;
  similarities: Float64Array;
  suitedSpots: SuitedSpot[];
}

/** @param month From 1 to 12, or zero for any. */
export function matchTaste(model: SiteTopics, visitor: Visitor, month = 0): Omit<TasteMatch, 'modelVersion'> {
  const [photos, images] = [read(model, visitor.photos), read(model, visitor.images)];
  const isInSeason = (months: number[]): boolean => !month || months.length === 0 || months.includes(month);
  const known = visitor.interests.filter(({ subjects, sights }) => subjects.length + sights.length > 0);
  const unknown = visitor.interests.filter((interest) => !known.includes(interest));
  const wishes = known
    .filter((interest) => isInSeason(seasonOf(interest)))
    .map((interest) => ({
      ...interest,
      subjects: interest.subjects.filter(({ months }) => isInSeason(months)),
    }));
  const verdicts = [
    ...(wishes.length > 0 ? [verdictOfInterests(model, wishes)] : []),
    ...[photos, images].flatMap(({ taste, used }) => (taste ? verdictOfSightings(model, taste, used) : [])),
  ];
  const taste = mean(verdicts.map((verdict) => verdict.taste));
  const suited = new Map(
    verdicts
      .flatMap(({ suitedSpots }) => suitedSpots.map((suitedSpot) => [suitedSpot.spot, suitedSpot] as const))
      .reverse(),
  );
  return TasteMatch.create({
    similarities: [...(mean(verdicts.map(({ similarities }) => similarities)) ?? [])],
    suitedSpots: [...suited.values()].sort((first, second) => first.spot - second.spot),
    topics: taste && topicShares(taste),
    basis: {
      photoCount: photos.used.length,
      siteCount: new Set(photos.used.map(({ siteId }) => siteId)).size,
      imageCount: images.used.length,
      interests: wishes.map(({ text }) => text),
      matches: wishes.map(({ text, subjects, sights }) => ({
        interest: text,
        concepts: [...new Set(subjects.map(({ label }) => label))],
        sights: [...new Set(sights.map(({ displayName }) => displayName))].slice(0, CONCEPT_COUNT),
      })),
      unknownInterests: unknown.map(({ text }) => text),
      seasonalInterests: known
        .map((interest) => ({ concept: interest.text, months: seasonOf(interest) }))
        .filter(({ months }) => months.length > 0),
      suggestions: unknown.length > 0 ? suggestionsOf(model, visitor, isInSeason) : [],
      spellingOnly: visitor.spellingOnly,
      concepts:
        taste &&
        leadingConcepts(model, mixConcepts(model.conceptProbabilities, taste), CONCEPT_COUNT).map(
          ({ label }) => label,
        ),
    },
    unknownReason: verdicts.length > 0 ? '' : whyUnknown(model, visitor, known),
  });
}

/** A sight is there all year, whenever people photograph it. */
function seasonOf({ subjects, namesSight }: Interest): number[] {
  return namesSight ? [] : (subjects[0]?.months ?? []);
}

/** A spot is as good as it is for the interest that it suits best. */
function verdictOfInterests(model: SiteTopics, interests: Interest[]): Verdict {
  const similarities = new Float64Array(model.spots.length);
  const suitedSpots: SuitedSpot[] = [];
  const tastes = interests.map((interest) => {
    const [taste, showings] = [interestTaste(model, interest), showingsOfInterest(model, interest)];
    const guessWeight = showings.size > 0 ? GUESS_WEIGHT : 1;
    model.spots.forEach(({ topics }, spot) => {
      const { strength = 0, subject } = showings.get(spot) ?? {};
      const guess = taste ? guessWeight * similarity(taste, topics) : 0;
      similarities[spot] = Math.max(similarities[spot], strength, guess);
      if (subject) suitedSpots.push({ spot, subject });
    });
    return taste;
  });
  return { taste: mean(tastes), similarities, suitedSpots };
}

function verdictOfSightings(model: SiteTopics, taste: Float64Array, sightings: Sighting[]): Verdict {
  const similarities = Float64Array.from(model.spots, ({ topics }) => similarity(taste, topics));
  const seen = new Set([...new Set(sightings.flatMap(({ labels }) => labels))].map(spellingKey));
  const pasted = new Set(model.pastedTags);
  const showings = showingsOf(
    model,
    model.subjects.filter(({ label, keys }) => !pasted.has(label) && keys.some((key) => seen.has(key))),
  );
  const hasLooks = sightings.some(({ words }) => words.length > 0);
  const suitedSpots = [...similarities].flatMap((score, spot) => {
    const subject = showings.get(spot)?.subject;
    if (subject && score >= SUITING_SIMILARITY.withSubject) return { spot, subject };
    return hasLooks && score >= SUITING_SIMILARITY.byLooks ? { spot, subject: '' } : [];
  });
  return { taste, similarities, suitedSpots };
}

/** The most photographed subjects or, at a site without any, sights. */
function suggestionsOf(
  { subjects, pastedTags }: SiteTopics,
  { sights }: Visitor,
  isInSeason: (months: number[]) => boolean,
): string[] {
  const pasted = new Set(pastedTags);
  const labels = subjects.flatMap(({ label, months }) =>
    isInSeason(months) && !pasted.has(label) ? label : [],
  );
  return [...new Set([...labels, ...sights.map(({ displayName }) => displayName)])].slice(0, CONCEPT_COUNT);
}

/** A photo speaks through its visual words where it has them, and otherwise through its labels. */
function read(model: SiteTopics, sightings: Sighting[]): Reading {
  const numbers = new Map<string, number | undefined>();
  const numberOf = (label: string): number | undefined =>
    numbers.has(label)
      ? numbers.get(label)
      : numbers.set(label, model.conceptNumbers.get(spellingKey(label))).get(label);
  const seen = sightings.filter(({ words }) => words.length > 0);
  const labeled = sightings
    .filter(({ words }) => words.length === 0)
    .map((sighting) => ({
      ...sighting,
      words: [...new Set(sighting.labels.flatMap((label) => numberOf(label) ?? []))],
    }))
    .filter(({ words }) => words.length > 0);
  const infer = (group: Sighting[], topics: Float64Array[]): Float64Array | undefined =>
    group.length > 0 ? inferTopics(documentOf(group), topics, DOCUMENT_PRIOR) : undefined;
  return {
    taste: mean(
      [infer(seen, model.wordProbabilities), infer(labeled, model.conceptProbabilities)],
      [seen.length, labeled.length],
    ),
    used: [...seen, ...labeled],
  };
}

/** A word counts by the root of its photos, so that one tagged album does not outweigh all else. */
function documentOf(sightings: Sighting[]): Bag {
  const photoCounts = new Map<number, number>();
  for (const { words } of sightings)
    for (const word of words) photoCounts.set(word, (photoCounts.get(word) ?? 0) + 1);
  const { words, counts } = bagOf(photoCounts);
  return { words, counts: counts.map(Math.sqrt) };
}

/** Each topic in proportion to how much of it is the interest. */
function interestTaste(
  { concepts, pastedTags, topics }: SiteTopics,
  { subjects }: Interest,
): Float64Array | undefined {
  const labels = new Set(subjects.map(({ label }) => label));
  const isNamed = [...concepts, ...pastedTags].map((label) => labels.has(label));
  const votesIn = ({ terms, votes }: TermVotes, first: number): number =>
    terms.reduce((sum, term, at) => (isNamed[first + term] ? sum + votes[at] : sum), 0);
  const weights = Float64Array.from(
    topics,
    (topic) => (votesIn(topic.concepts!, 0) + votesIn(topic.pastedTags!, concepts.length)) / topic.share,
  );
  const sum = total(weights);
  return sum > 0 ? weights.map((weight) => weight / sum) : undefined;
}

function mean(tastes: (Float64Array | undefined)[], weights = tastes.map(() => 1)): Float64Array | undefined {
  const known = tastes.flatMap((taste, index) => (taste ? { taste, weight: weights[index] } : []));
  const allWeight = known.reduce((sum, { weight }) => sum + weight, 0);
  return known[0]?.taste.map(
    (_, topic) => known.reduce((sum, { taste, weight }) => sum + weight * taste[topic], 0) / allWeight,
  );
}

function whyUnknown(
  { topics }: SiteTopics,
  { photos, images, interests }: Visitor,
  known: Interest[],
): string {
  if (known.length > 0) return 'the interests that this site has are out of season';
  if (topics.length === 0) return NO_TOPICS;
  if (interests.length > 0) return 'none of the interests matches a subject or a sight here';
  if (images.length > 0) return "the images have nothing in common with this site's photos";
  if (photos.length > 0) return "the user's photos have nothing in common with this site's";
  return "the user's taste is not known";
}

// A visitor as a document (Rawat, section IV-D), and their similarity to each spot (section V-A).
import { TasteMatch, type TermVotes } from '@forage/api';
import { compactLabel } from '@forage/content';
import { type Bag, bagOf, inferTopics, total } from '@forage/learn/lda';
import { DOCUMENT_PRIOR } from '../model/parameters.ts';
import { similarity, topicShares } from '../model/shares.ts';
import { leadingConcepts, mixConcepts, type SiteTopics } from '../site-topics.ts';
import { conceptsNamed } from './interests.ts';

const CONCEPT_COUNT = 5;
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

export interface Visitor {
  photos: Sighting[];
  images: Sighting[];
  interests: string[];
}

interface Reading {
  /** Undefined when no sighting says anything about the topics. */
  taste: Float64Array | undefined;
  used: Sighting[];
}

export function matchTaste(model: SiteTopics, visitor: Visitor): Omit<TasteMatch, 'modelVersion'> {
  if (model.topics.length === 0) return TasteMatch.create({ unknownReason: NO_TOPICS });
  const [photos, images] = [read(model, visitor.photos), read(model, visitor.images)];
  const wishes = visitor.interests.map((interest) => interestTaste(model, interest));
  const taste = mean([photos.taste, images.taste, mean(wishes)]);
  return TasteMatch.create({
    similarities: taste && model.spots.map(({ topics }) => similarity(taste, topics)),
    topics: taste && topicShares(taste),
    basis: {
      photoCount: photos.used.length,
      siteCount: new Set(photos.used.map(({ siteId }) => siteId)).size,
      imageCount: images.used.length,
      interests: visitor.interests.filter((_, index) => wishes[index]),
      unknownInterests: visitor.interests.filter((_, index) => !wishes[index]),
      concepts:
        taste &&
        leadingConcepts(model, mixConcepts(model.conceptProbabilities, taste), CONCEPT_COUNT).map(
          ({ label }) => label,
        ),
    },
    unknownReason: taste ? '' : whyUnknown(visitor),
  });
}

/** A photo speaks through its visual words where it has them, and otherwise through its labels. */
function read(model: SiteTopics, sightings: Sighting[]): Reading {
  const numbers = new Map<string, number | undefined>();
  const numberOf = (label: string): number | undefined =>
    numbers.has(label)
      ? numbers.get(label)
      : numbers.set(label, model.conceptNumbers.get(compactLabel(label))).get(label);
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
  interest: string,
): Float64Array | undefined {
  const named = new Set(conceptsNamed(interest, [...concepts, ...pastedTags]));
  const votesIn = ({ terms, votes }: TermVotes, first: number): number =>
    terms.reduce((sum, term, at) => (named.has(first + term) ? sum + votes[at] : sum), 0);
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

function whyUnknown({ photos, images, interests }: Visitor): string {
  if (interests.length > 0) return "this site's photos show none of the interests";
  if (images.length > 0) return "the images have nothing in common with this site's photos";
  if (photos.length > 0) return "the user's photos have nothing in common with this site's";
  return "the user's taste is not known";
}

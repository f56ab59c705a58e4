// Latent Dirichlet allocation (Blei, Ng and Jordan 2003), by EM on smoothed counts (Asuncion et al. 2009).
import { Random } from '@forage/random';
import { type Bag, smoothed } from './bag.ts';
import { DocumentState } from './document-state.ts';
import { seedTopics } from './seed-topics.ts';

const PASSES = 24;
/** A review looks at every topic, and costs as much as several passes. */
const REVIEW_EVERY = 6;
const FIRST_TOPICS = 3;
/** Raised to this power, likeness gives the nearest seed most of a document. */
const SHARPNESS = 8;

export interface LdaOptions {
  wordCount: number;
  /** Fewer come out when there are fewer different documents. */
  topicCount: number;
  documentPrior: number;
  wordPrior: number;
  seed: number;
}

export interface Lda {
  /** For each topic, largest first, the expected count of each word. */
  topicWords: Float64Array[];
  /** For each document, its share of each topic. */
  documentTopics: Float64Array[];
}

export function fitLda(documents: Bag[], options: LdaOptions): Lda {
  const { wordCount, topicCount, documentPrior, wordPrior, seed } = options;
  const likenesses = seedTopics(documents, wordCount, topicCount, new Random(seed));
  if (likenesses.length === 0)
    return { topicWords: [], documentTopics: documents.map(() => new Float64Array()) };
  const states = documents.map((bag, document) =>
    firstState(
      bag,
      likenesses.map((each) => each[document]),
    ),
  );
  const tallies = likenesses.map(() => new Float64Array(wordCount));
  // Under uniform topics, the first pass shares out each document's words by its first shares.
  const probabilities = likenesses.map(() => new Float64Array(wordCount));

  for (let pass = 0; pass < PASSES; pass++) {
    tallies.forEach((tally, topic) => {
      smoothed(tally, wordPrior, probabilities[topic]);
      tally.fill(0);
    });
    const reviews = pass % REVIEW_EVERY === 2 && pass + REVIEW_EVERY <= PASSES;
    for (const state of states) {
      if (reviews) state.review(probabilities);
      state.step(probabilities, tallies);
    }
  }

  const documentCounts = states.map(({ topics, shares, length }) => {
    const counts = new Float64Array(tallies.length);
    topics.forEach((topic, slot) => (counts[topic] = shares[slot] * length));
    return counts;
  });
  const sizes = tallies.map((_, topic) => documentCounts.reduce((sum, counts) => sum + counts[topic], 0));
  const order = [...sizes.keys()]
    .filter((topic) => sizes[topic] > 0)
    .sort((first, second) => sizes[second] - sizes[first]);
  return {
    topicWords: order.map((topic) => tallies[topic]),
    documentTopics: documentCounts.map((counts) =>
      smoothed(
        Float64Array.from(order, (topic) => counts[topic]),
        documentPrior,
      ),
    ),
  };
}

/** Starts a document on the seeds that it is most like. */
function firstState(bag: Bag, likenesses: number[]): DocumentState {
  const topics = [...likenesses.keys()]
    .sort((first, second) => likenesses[second] - likenesses[first])
    .slice(0, FIRST_TOPICS);
  const weights = topics.map((topic) => (likenesses[topic] + 0.01) ** SHARPNESS);
  const sum = weights.reduce((total, weight) => total + weight);
  return new DocumentState(
    bag,
    topics,
    weights.map((weight) => weight / sum),
  );
}

import type { Concept, TermVotes, TopicModel } from '@forage/api';
import { compactLabel, leaders } from '@forage/content';
import { smoothed } from '@forage/learn/lda';
import { WORD_PRIOR } from './model/parameters.ts';

/** Estimates of the heap that each takes. */
const BYTES = { site: 4000, topic: 5000, spot: 600, term: 24, concept: 150 };
/** A concept that gives a topic less than this does not describe it. */
const MIN_CONCEPT_SHARE = 0.01;
/** Lets the commonest concepts describe a topic that nothing sets apart, such as a site's only one. */
const MIN_LOG_LIFT = 0.05;

/** One model version, as this service holds it. */
export interface SiteTopics extends TopicModel {
  /** For each topic, the probability of each concept. */
  conceptProbabilities: Float64Array[];
  /** The same over all topics. */
  overallProbabilities: Float64Array;
  /** For each topic, the probability of each visual word. */
  wordProbabilities: Float64Array[];
  /** By `compactLabel`. Of two spellings, the commoner. */
  conceptNumbers: Map<string, number>;
  sizeBytes: number;
}

export function siteTopicsOf(model: TopicModel): SiteTopics {
  const { topics, spots, concepts, visualWordCount } = model;
  const conceptProbabilities = topics.map((topic) => probabilitiesOf(topic.concepts, concepts.length));
  return {
    ...model,
    conceptProbabilities,
    overallProbabilities: mixConcepts(
      conceptProbabilities,
      topics.map(({ share }) => share),
    ),
    wordProbabilities: topics.map((topic) => probabilitiesOf(topic.visualWords, visualWordCount)),
    conceptNumbers: new Map(
      concepts.map((label, concept) => [compactLabel(label), concept] as const).reverse(),
    ),
    sizeBytes:
      BYTES.site +
      BYTES.spot * spots.length +
      BYTES.concept * concepts.length +
      topics.length * (BYTES.topic + BYTES.term * (concepts.length + visualWordCount)),
  };
}

function probabilitiesOf(sparse: TermVotes | undefined, termCount: number): Float64Array {
  const votes = new Float64Array(termCount);
  sparse?.terms.forEach((term, at) => (votes[term] = sparse.votes[at]));
  return smoothed(votes, WORD_PRIOR);
}

/** The probability of each concept under a mixture of topics. */
export function mixConcepts(conceptProbabilities: Float64Array[], mixture: ArrayLike<number>): Float64Array {
  const mixed = new Float64Array(conceptProbabilities[0]?.length ?? 0);
  conceptProbabilities.forEach((probabilities, topic) => {
    for (let concept = 0; concept < mixed.length; concept++)
      mixed[concept] += mixture[topic] * probabilities[concept];
  });
  return mixed;
}

/** The concepts that are likely, and likelier than in the site as a whole. */
export function leadingConcepts(model: SiteTopics, probabilities: Float64Array, count: number): Concept[] {
  const marks = probabilities.map(
    (share, concept) => share * Math.max(MIN_LOG_LIFT, Math.log(share / model.overallProbabilities[concept])),
  );
  return leaders(marks, count)
    .filter((concept, rank) => rank === 0 || probabilities[concept] >= MIN_CONCEPT_SHARE)
    .map((concept) => ({ label: model.concepts[concept], score: probabilities[concept] }));
}

import { type Concept, Subject, type TermVotes, type TopicModel } from '@forage/api';
import { leaders, spellingKey, unpackVector } from '@forage/content';
import { smoothed } from '@forage/learn/lda';
import { WORD_PRIOR } from './model/parameters.ts';
import { keysOfWords } from './taste/spelled.ts';

/** Estimates of the heap that each takes. */
const BYTES = {
  site: 4000,
  topic: 5000,
  spot: 600,
  term: 24,
  concept: 150,
  subject: 700,
  vector: 2400,
  showing: 16,
};
/** A concept that gives a topic less than this does not describe it. */
const MIN_CONCEPT_SHARE = 0.01;
/** Lets the commonest concepts describe a topic that nothing sets apart, such as a site's only one. */
const MIN_LOG_LIFT = 0.05;

export interface SiteSubject extends Subject {
  /** The `spellingKey` of its label and of each synonym. */
  keys: string[];
  /** That of each word of its label. */
  wordKeys: string[];
  direction: Float32Array | undefined;
  /** Empty when it is photographed all year. */
  months: number[];
}

/** One model version, as this service holds it. */
export interface SiteTopics extends TopicModel {
  /** For each topic, the probability of each concept. */
  conceptProbabilities: Float64Array[];
  /** The same over all topics. */
  overallProbabilities: Float64Array;
  /** For each topic, the probability of each visual word. */
  wordProbabilities: Float64Array[];
  subjects: SiteSubject[];
  spotNumbers: Map<string, number>;
  /** By the `spellingKey` of a label or a synonym. Of two concepts, the commoner. */
  conceptNumbers: Map<string, number>;
  sizeBytes: number;
}

export function siteTopicsOf(model: TopicModel): SiteTopics {
  const { topics, spots, concepts, visualWordCount } = model;
  const conceptProbabilities = topics.map((topic) => probabilitiesOf(topic.concepts, concepts.length));
  const subjects = siteSubjectsOf(model);
  const keysByLabel = new Map(subjects.toReversed().map(({ label, keys }) => [label, keys]));
  return {
    ...model,
    subjects,
    spotNumbers: new Map(spots.map(({ spotId }, spot) => [spotId, spot])),
    conceptProbabilities,
    overallProbabilities: mixConcepts(
      conceptProbabilities,
      topics.map(({ share }) => share),
    ),
    wordProbabilities: topics.map((topic) => probabilitiesOf(topic.visualWords, visualWordCount)),
    conceptNumbers: new Map(
      concepts
        .flatMap((label, concept) => keysByLabel.get(label)!.map((key) => [key, concept] as const))
        .reverse(),
    ),
    sizeBytes:
      BYTES.site +
      BYTES.spot * spots.length +
      BYTES.concept * concepts.length +
      subjects.reduce((sum, subject) => sum + bytesOf(subject), 0) +
      topics.length * (BYTES.topic + BYTES.term * (concepts.length + visualWordCount)),
  };
}

function siteSubjectsOf({ subjects, seasons, concepts, pastedTags }: TopicModel): SiteSubject[] {
  const months = new Map(seasons.map((season) => [season.concept, season.months]));
  const known =
    subjects.length > 0 ? subjects : [...concepts, ...pastedTags].map((label) => Subject.create({ label }));
  return known.map((subject) => ({
    ...subject,
    keys: [subject.label, ...subject.synonyms].map(spellingKey),
    wordKeys: keysOfWords(subject.label),
    direction: subject.vector.length > 0 ? unpackVector(subject.vector) : undefined,
    months: months.get(subject.label) ?? [],
  }));
}

function bytesOf({ direction, spots }: SiteSubject): number {
  return BYTES.subject + (direction ? BYTES.vector : 0) + BYTES.showing * spots.length;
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

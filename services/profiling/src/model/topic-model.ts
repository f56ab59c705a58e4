import { Evidence, type LearnedTopic, type TermVotes, type TopicModel, WordSets } from '@forage/api';
import type { InputsOf, StageResult } from '@forage/catalog';
import {
  Contributors,
  bestByDistinctContributors,
  countWords,
  engagementOf,
  keepWords,
  leaders,
  pastedWords,
  photoFeaturer,
  photoFitness,
  sharedWords,
  withoutWords,
} from '@forage/content';
import { fitLda, total } from '@forage/learn/lda';
import { spotDocuments } from './documents.ts';
import { DOCUMENT_PRIOR, topicCountFor, WORD_PRIOR } from './parameters.ts';
import { conceptVotes, photosByTopic } from './photo-topics.ts';
import { diversity, topicShares } from './shares.ts';
import { indexSubjects } from './subjects.ts';

/** More than are shown, so that an erasure leaves enough. */
const PHOTO_COUNT = 8;
const MIN_VOTES = 0.001;

/** The `topics` stage (Rawat, section IV-B). */
export function buildTopicModel(
  { snapshot, spots, words }: InputsOf<'topics'>,
  displayName = '',
): StageResult<TopicModel> {
  const contributors = new Contributors(snapshot, spots);
  const vocabularies = [words.concepts ?? WordSets.create(), ...(words.tags ? [words.tags] : [])].map(
    (sets) => sharedWords(sets, contributors, [snapshot.siteId, displayName]),
  );
  const [shared] = vocabularies;
  const pasted = pastedWords(shared, contributors);
  const [concepts, pastedTags] = [withoutWords(shared, pasted), keepWords(shared, [...pasted])];
  const isVisual = words.topicWords?.evidence === Evidence.IMAGES;
  const sets = isVisual ? words.topicWords! : concepts;
  const documents = spotDocuments(sets, contributors);
  const isKnown = documents.map((document) => document.words.length > 0);
  const settings = {
    topicCount: topicCountFor(isKnown.filter(Boolean).length),
    documentPrior: DOCUMENT_PRIOR,
    wordPrior: WORD_PRIOR,
  };
  const lda = fitLda(documents, { ...settings, wordCount: sets.vocabularySize, seed: snapshot.seed });

  const feature = photoFeaturer(snapshot, spots, concepts);
  const fitnessOf = photoFitness(snapshot, words);
  const engagement = engagementOf(snapshot);
  const allVotes = lda.topicWords.reduce((sum, counts) => sum + total(counts), 0);
  const topics = photosByTopic(lda, sets, contributors).map((photos, topic): LearnedTopic => {
    const votes = isVisual ? conceptVotes(photos, concepts, contributors) : lda.topicWords[topic];
    const leading = leaders(votes, 3);
    const isLeading = (concept: number): boolean => leading.includes(concept);
    const scoreOf = (row: number, index: number): number =>
      fitnessOf(row) *
      photos.shares[index] ** 2 *
      (0.5 + engagement[row]) *
      (0.1 + countWords(concepts, row, isLeading));
    return {
      share: total(lda.topicWords[topic]) / allVotes,
      concepts: sparse(votes),
      pastedTags: sparse(conceptVotes(photos, pastedTags, contributors)),
      visualWords: isVisual ? sparse(lda.topicWords[topic]) : undefined,
      photos: bestByDistinctContributors(photos.rows, contributors.ofRow, scoreOf, PHOTO_COUNT).map(
        ({ row, score }) => feature(row, score),
      ),
    };
  });

  return {
    artifact: {
      evidence: topics.length > 0 ? sets.evidence : Evidence.UNSPECIFIED,
      topics,
      spots: lda.documentTopics.map((mixture, spot) => ({
        spotId: spots.spots[spot].spotId,
        topics: isKnown[spot] ? topicShares(mixture) : [],
        diversity: isKnown[spot] ? diversity(mixture) : undefined,
      })),
      concepts: concepts.labels,
      pastedTags: pastedTags.labels,
      ...indexSubjects({ snapshot, spots, words }, vocabularies, contributors),
      visualWordCount: isVisual ? sets.vocabularySize : 0,
    },
    summary:
      topics.length > 0
        ? `${topics.length} topics over ${sets.vocabularySize} ${isVisual ? 'visual words' : 'tags'}`
        : 'no topics: the spots have neither images nor tags that several people share',
    parameters: { ...settings, displayName },
  };
}

function sparse(votes: Float64Array): TermVotes {
  const terms = [...votes.keys()].filter((term) => votes[term] >= MIN_VOTES);
  return { terms, votes: terms.map((term) => votes[term]) };
}

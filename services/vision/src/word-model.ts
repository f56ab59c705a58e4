import { Evidence, type Snapshot, type WordModel } from '@forage/api';
import type { StageResult } from '@forage/platform/stage';
import {
  describeEvidence,
  ENOUGH_COVERAGE,
  firstSufficient,
  LEAST_COVERAGE,
  noWords,
  tagWords,
  widest,
} from './evidence.ts';
import { BURST_GAP_SECONDS, frameWords } from './frame-words.ts';

/** The `words` stage: for each purpose, the best evidence that covers enough of the site. */
export function buildWordModel({ snapshot }: { snapshot: Snapshot }): StageResult<WordModel> {
  const machineTags = tagWords(Evidence.MACHINE_TAGS, snapshot.machineTags!);
  // User tags are pasted over whole albums, so they say nothing of gain.
  const gainWords = firstSufficient([machineTags]) ?? frameWords(snapshot);
  const forTopics = [machineTags, tagWords(Evidence.USER_TAGS, snapshot.tags!)];
  const topicWords = firstSufficient(forTopics) ?? widest(forTopics) ?? noWords(snapshot.photoIds.length);
  return {
    artifact: { gainWords, topicWords, concepts: topicWords },
    summary: `gain from ${describeEvidence(gainWords)}; topics from ${describeEvidence(topicWords)}`,
    parameters: {
      burstGapSeconds: BURST_GAP_SECONDS,
      enoughCoverage: ENOUGH_COVERAGE,
      leastCoverage: LEAST_COVERAGE,
    },
  };
}

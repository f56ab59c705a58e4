import type { Snapshot, WordModel } from '@forage/api';
import type { StageResult } from '@forage/platform/stage';
import { BURST_GAP_SECONDS, frameWords } from './frame-words.ts';

/** The `words` stage. */
export function buildWordModel({ snapshot }: { snapshot: Snapshot }): StageResult<WordModel> {
  const gainWords = frameWords(snapshot);
  return {
    artifact: { gainWords, topicWords: undefined, concepts: undefined },
    summary: `${gainWords.vocabularySize} distinct frames in ${snapshot.photoIds.length} photos`,
    parameters: { burstGapSeconds: BURST_GAP_SECONDS },
  };
}

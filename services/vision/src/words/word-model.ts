import { Evidence, type Snapshot, type WordModel, type WordSets } from '@forage/api';
import type { StageResult } from '@forage/catalog/stage';
import type { Columns } from '@forage/snapshot';
import { BURST_GAP_SECONDS, frameWords } from '../frame-words.ts';
import {
  chooseEvidence,
  type Coverage,
  describeEvidence,
  ENOUGH_COVERAGE,
  LEAST_COVERAGE,
  noWords,
  tagCoverage,
  tagWords,
} from './evidence.ts';
import { type EmbeddingSource, LEAST_CONCEPT_SCORE, readConcepts, readSample } from './image-concepts.ts';
import { describeImages, imageParameters } from './image-report.ts';

/**
 * The `words` stage: for each purpose, the best evidence that covers enough of the site.
 * @param source Undefined for a site without images.
 */
export async function buildWordModel(
  snapshot: Columns<Snapshot>,
  source?: EmbeddingSource,
  reportProgress?: (fraction: number) => void,
): Promise<StageResult<Columns<WordModel>>> {
  const photoCount = snapshot.photoIds.length;
  const seen = source && (await readConcepts(snapshot.imageIds, source));
  const sample = source && (await readSample(snapshot, source));
  const coverage: Coverage = {
    [Evidence.IMAGES]: (seen?.seenRows.length ?? 0) / photoCount,
    [Evidence.MACHINE_TAGS]: tagCoverage(snapshot.machineTags!),
    [Evidence.USER_TAGS]: tagCoverage(snapshot.tags!),
    [Evidence.FRAMES]: 1,
    [Evidence.UNSPECIFIED]: 0,
  };
  const { forGain, forTopics } = chooseEvidence(coverage);
  const visual =
    forTopics === Evidence.IMAGES
      ? await (await import('./visual-words.ts')).learnVisualWords(snapshot, source!, reportProgress)
      : undefined;
  const wordsFrom: Record<Evidence, () => Columns<WordSets>> = {
    [Evidence.IMAGES]: () => visual!.words,
    [Evidence.MACHINE_TAGS]: () => tagWords(Evidence.MACHINE_TAGS, snapshot.machineTags!),
    [Evidence.USER_TAGS]: () => tagWords(Evidence.USER_TAGS, snapshot.tags!),
    [Evidence.FRAMES]: () => frameWords(snapshot),
    [Evidence.UNSPECIFIED]: () => noWords(photoCount),
  };
  const [gainWords, topicWords] = [wordsFrom[forGain](), wordsFrom[forTopics]()];

  const remarks = [
    `gain from ${describeEvidence(gainWords, coverage)}`,
    `topics from ${describeEvidence(topicWords, coverage)}`,
  ];
  if (visual) remarks.push(`${visual.words.vocabularySize.toLocaleString('en')} visual words`);
  else if (seen) remarks.push(`too few images to use (${seen.seenRows.length.toLocaleString('en')})`);
  if (source) remarks.push(...describeImages(source, seen!, sample, visual !== undefined));
  return {
    artifact: {
      gainWords,
      topicWords,
      concepts: visual ? (sample ?? seen!).concepts : topicWords,
      checkedRows: sample?.seenRows ?? [],
      flawedRows: sample?.flawedRows ?? [],
      tags: undefined,
      meanings: [],
      textModelId: '',
      codebook: visual?.codebook,
    },
    summary: remarks.join('; '),
    parameters: {
      burstGapSeconds: BURST_GAP_SECONDS,
      enoughCoverage: ENOUGH_COVERAGE,
      leastCoverage: LEAST_COVERAGE,
      ...(visual && { visionModel: source!.modelId, leastConceptScore: LEAST_CONCEPT_SCORE }),
      ...(source && imageParameters(source, seen!, sample)),
    },
  };
}

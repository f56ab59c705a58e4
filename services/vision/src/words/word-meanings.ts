// The second half of the `words` stage: what the labels mean, and which tags are one concept.
import { Evidence, type Meaning, type Snapshot, SpotModel, type WordModel, type WordSets } from '@forage/api';
import type { StageResult } from '@forage/catalog/stage';
import {
  commonWords,
  Contributors,
  cosine,
  unpackVector,
  isCode,
  mergeWords,
  packVector,
  rowsByWord,
} from '@forage/content';
import type { Columns } from '@forage/snapshot';
import { TEXT_MODEL_ID } from '../text/text-files.ts';
import { tagWords } from './evidence.ts';
import { chooseSenses } from './senses.ts';
import { synonymGroups } from './synonyms.ts';

/** Of each kind, the most used. Every two tags are compared, and rarer ones still match by spelling. */
const MAX_EMBEDDED_LABELS = 2000;
const MIN_MEMBER_COSINE = 0.75;

/** The senses of each text, or the reason why there are none. */
export type Embed = (texts: string[]) => Promise<Buffer[][] | string>;

export async function withMeanings(
  { artifact, summary, parameters }: StageResult<Columns<WordModel>>,
  snapshot: Columns<Snapshot>,
  embed: Embed,
): Promise<StageResult<Columns<WordModel>>> {
  const concepts = artifact.concepts!;
  if (concepts.evidence === Evidence.UNSPECIFIED) return { artifact, summary, parameters };
  const contributors = new Contributors(snapshot, SpotModel.create());
  const areTags = concepts.evidence === Evidence.USER_TAGS;
  const ownTags = areTags ? concepts : tagWords(Evidence.USER_TAGS, snapshot.tags!);
  const common = commonWords(ownTags, contributors);
  const mostUsed = (sets: Columns<WordSets>, words: number[]): string[] =>
    words
      .map((word) => sets.labels[word])
      .filter((label) => !isCode(label))
      .slice(0, MAX_EMBEDDED_LABELS);
  const labels = [
    ...new Set([
      ...mostUsed(ownTags, common),
      ...(areTags ? [] : mostUsed(concepts, commonWords(concepts, contributors))),
    ]),
  ];
  const embedded = labels.length > 0 ? await embed(labels) : [];
  const senses = new Map(
    typeof embedded === 'string' ? [] : labels.map((label, at) => [label, embedded[at]]),
  );

  const read = rowsByWord(ownTags, common).map((rows, at) => {
    const [word, label] = [common[at], ownTags.labels[common[at]]];
    return { word, label, rows, senses: senses.get(label)?.map(unpackVector) ?? [] };
  });
  const chosen = chooseSenses(read, ownTags, contributors);
  const groups = synonymGroups(
    read.map((tag, at) => ({ ...tag, direction: chosen[at] })),
    snapshot,
    contributors,
  ).map((group) => group.map((at) => common[at]));
  const tags = mergeWords(ownTags, groups);

  const textModelId = senses.size > 0 ? TEXT_MODEL_ID : '';
  const remarks = [summary];
  if (groups.length > 0) remarks.push(`${groups.flat().length} tags merged into ${groups.length}`);
  if (typeof embedded === 'string') remarks.push(`words compared by spelling (${embedded})`);
  return {
    artifact: {
      ...artifact,
      ...(areTags ? { concepts: tags, topicWords: tags } : { tags }),
      meanings: meaningsOf(senses, new Map(read.map(({ label }, at) => [label, chosen[at]])), tags),
      textModelId,
    },
    summary: remarks.join('; '),
    parameters: { ...parameters, textModel: textModelId || 'none' },
  };
}

/** A merged tag means what its members do on average, without a spelling that the model reads as something else. */
function meaningsOf(
  sensesByLabel: Map<string, Buffer[]>,
  chosen: Map<string, Float32Array | undefined>,
  { labels, synonyms }: Columns<WordSets>,
): Meaning[] {
  const merged = new Map(synonyms.map(({ tags }, word) => [labels[word], tags]));
  return Array.from(sensesByLabel, ([label, senses]) => {
    const members = [label, ...(merged.get(label) ?? [])].flatMap((tag) => chosen.get(tag) ?? []);
    if (members.length === 0) return { label, senses, vector: senses[0] ?? Buffer.alloc(0) };
    const alike = members.filter((member) => cosine(member, members[0]) >= MIN_MEMBER_COSINE);
    const total = members[0].map((_, axis) => alike.reduce((sum, member) => sum + member[axis], 0));
    return { label, senses, vector: packVector(total) };
  });
}

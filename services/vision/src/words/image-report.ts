// What the `words` stage says and records of a site's images.
import type { EmbeddingSource, Sightings } from './image-concepts.ts';

const count = (rows: number[]): string => rows.length.toLocaleString('en');

/** @param isUsed Whether the site's concepts come from its images. */
export function describeImages(
  { conceptModel }: EmbeddingSource,
  seen: Sightings,
  sample: Sightings | undefined,
  isUsed: boolean,
): string[] {
  const remarks: string[] = [];
  if (seen.failedCount > 0) remarks.push(`${seen.failedCount} not embedded`);
  if (seen.unseenRows.length > 0)
    remarks.push(`${count(seen.unseenRows)} left out, as the vision model could not be fetched`);
  if (!conceptModel) return remarks;
  if (!sample) {
    const loss = isUsed ? 'rough concepts and no check of featured photos' : 'no check of featured photos';
    return [...remarks, `${loss}, as the concept model could not be fetched`];
  }
  const isSample = sample.concepts.weights.length > 0;
  if (isUsed && isSample) remarks.push(`concepts from a sample of ${count(sample.seenRows)}`);
  if (sample.flawedRows.length > 0) remarks.push(`${count(sample.flawedRows)} not fit to feature`);
  if (sample.unseenRows.length > 0)
    remarks.push(`${count(sample.unseenRows)} without concepts, as the concept model could not be fetched`);
  return remarks;
}

/** With these, two builds of the same photos can be told apart by the models that they had. */
export function imageParameters(
  { conceptModel }: EmbeddingSource,
  seen: Sightings,
  sample: Sightings | undefined,
): Record<string, string | number> {
  return {
    unembeddedImages: seen.unseenRows.length,
    conceptModel: sample ? conceptModel!.modelId : 'none',
    ...(sample && { conceptSample: conceptModel!.sampleSize, unrecognizedImages: sample.unseenRows.length }),
  };
}

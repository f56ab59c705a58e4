// Which of a site's images the concept model sees: Poisson sampling with permanent random numbers (Ohlsson, 1995).
import type { Snapshot } from '@forage/api';
import { engagementOf, leadersInTurn } from '@forage/content';
import type { Columns } from '@forage/snapshot';

export const SAMPLED_COLUMNS = ['imageIds', 'photographers', 'viewCounts', 'likeCounts'] as const;
/** Of the sample, for the photos with most engagement, and as much again for those with most likes. */
const HIGHLIGHT_SHARE = 0.15;
/** A list shows two, and some will be unfit. */
const HIGHLIGHTS_PER_PHOTOGRAPHER = 4;
const BISECTIONS = 40;

type Site = Pick<Columns<Snapshot>, (typeof SAMPLED_COLUMNS)[number] | 'settings'>;

/**
 * For each row, how many photos it stands for: one over its chance of being drawn, 0 if it was not, and NaN without
 * an image. The likely highlights are certain. Other chances fall with the root of the photographer's number of
 * images, which serves both shares of photos and means over people.
 *
 * An image is drawn if its id, a hash, is below its chance. Chances only fall as a site grows, so a later sample's old
 * images were in the earlier one.
 */
export function sampleWeights(site: Site, size: number): Float32Array {
  const { photographers } = site;
  const imageIds = [...site.imageIds];
  const weights = Float32Array.from(imageIds, (imageId) => (imageId ? 1 : NaN));
  if (new Set(imageIds.filter(Boolean)).size <= size) return weights;

  const certain = new Set(
    [engagementOf(site), site.likeCounts].flatMap((scores) =>
      likelyHighlights(
        imageIds.map((imageId, row) => (imageId ? scores[row] : 0)),
        photographers,
        Math.floor(HIGHLIGHT_SHARE * size),
      ),
    ),
  );
  const imageCounts: number[] = [];
  imageIds.forEach((imageId, row) => {
    imageCounts[photographers[row]] = (imageCounts[photographers[row]] ?? 0) + Number(imageId !== '');
  });
  const rate = rateFor(imageCounts.filter(Boolean), size - certain.size);
  return weights.map((weight, row) => {
    if (Number.isNaN(weight) || certain.has(row)) return weight;
    const chance = chanceOf(rate, imageCounts[photographers[row]]);
    return Number.parseInt(imageIds[row].slice(0, 8), 16) / 2 ** 32 < chance ? 1 / chance : 0;
  });
}

/** The id of each row's image if it was drawn, and otherwise an empty one. */
export function drawnImageIds({ imageIds }: Site, weights: Float32Array): string[] {
  return Array.from(imageIds, (imageId, row) => (weights[row] > 0 ? imageId : ''));
}

function likelyHighlights(scores: number[], photographers: ArrayLike<number>, count: number): number[] {
  const rows: number[] = [];
  const counts: number[] = [];
  for (const row of leadersInTurn(scores)) {
    if (rows.length === count) break;
    const ownCount = (counts[photographers[row]] = (counts[photographers[row]] ?? 0) + 1);
    if (ownCount <= HIGHLIGHTS_PER_PHOTOGRAPHER) rows.push(row);
  }
  return rows;
}

function chanceOf(rate: number, imageCount: number): number {
  return Math.min(1, rate / Math.sqrt(imageCount));
}

function rateFor(imageCounts: number[], size: number): number {
  let [low, high] = [0, size];
  for (let step = 0; step < BISECTIONS; step++) {
    const rate = (low + high) / 2;
    if (imageCounts.reduce((sum, count) => sum + count * chanceOf(rate, count), 0) < size) low = rate;
    else high = rate;
  }
  return high;
}

import type { Concept } from '@forage/api';
import type { Network } from '../network/network.ts';
import { likeliestConcepts } from '../network/softmax.ts';
import { halvedLab } from './lab.ts';
import { embedPatches } from './patches.ts';
import { findSuperpixels } from './superpixels.ts';
import { squarePixels } from './thumbnail.ts';

export interface Embedding {
  patches: Int8Array;
  concepts: Concept[];
}

/** One pass of the network, where the paper makes one for each superpixel (Rawat, IV-B). */
export async function embedImage(network: Network, thumbnail: Uint8Array): Promise<Embedding> {
  const { sidePixels, labels } = network.source;
  const rgb = await squarePixels(thumbnail, sidePixels);
  const { features, logits } = await network.run(rgb);
  // Half the side is still eight times as fine as the feature map.
  const image = halvedLab(rgb, sidePixels);
  return {
    patches: embedPatches(features, findSuperpixels(image), image.side),
    concepts: likeliestConcepts(logits, labels),
  };
}

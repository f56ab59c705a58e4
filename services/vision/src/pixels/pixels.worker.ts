// A child process that decodes and embeds images, one task at a time.
import type { InferenceSession } from 'onnxruntime-node';
import { isBlurred } from '../concepts/blur.ts';
import { SIDE_PIXELS } from '../concepts/siglip.ts';
import { embedPhrases, embedPixels, openImageTower } from '../concepts/towers.ts';
import { invalidModel } from '../network/manifest.ts';
import { Network } from '../network/network.ts';
import { serveTasks } from '../workers/serve-tasks.ts';
import { embedImage } from './embed-image.ts';
import type { Tasks } from './tasks.ts';
import { makeThumbnail, squarePixels } from './thumbnail.ts';

let network: Network | undefined;
let tower: InferenceSession | undefined;

function blameModel(error: Error): never {
  throw invalidModel(error.message.trim());
}

const tasks: Tasks = {
  shrink: makeThumbnail,
  async load({ source, provider }) {
    network ??= await Network.load(source, provider);
  },
  async embed(input) {
    await tasks.load(input);
    return embedImage(network!, input.thumbnail);
  },
  async loadTower(source) {
    tower ??= await openImageTower(source).catch(blameModel);
  },
  async view({ source, thumbnail, known }) {
    if (!known) await tasks.loadTower(source);
    const rgb = await squarePixels(thumbnail, SIDE_PIXELS);
    return { embedding: known ?? (await embedPixels(tower!, rgb)), isBlurred: isBlurred(rgb, SIDE_PIXELS) };
  },
  embedPhrases: ({ source, phrases }) => embedPhrases(source, phrases).catch(blameModel),
};

serveTasks(tasks);

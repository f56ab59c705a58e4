// A child process that decodes and embeds images, one task at a time.
import { Network } from '../network/network.ts';
import { serveTasks } from '../workers/serve-tasks.ts';
import { embedImage } from './embed-image.ts';
import type { Tasks } from './tasks.ts';
import { makeThumbnail } from './thumbnail.ts';

let network: Network | undefined;

const tasks: Tasks = {
  shrink: makeThumbnail,
  async load({ source, provider }) {
    network ??= await Network.load(source, provider);
  },
  async embed(input) {
    await tasks.load(input);
    return embedImage(network!, input.thumbnail);
  },
};

serveTasks(tasks);

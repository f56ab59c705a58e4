// A child process that decodes and embeds images, one task at a time.
import { ForageError } from '@forage/api';
import { Network } from '../network/network.ts';
import { embedImage } from './embed-image.ts';
import type { Reply, Task, Tasks } from './tasks.ts';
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

async function perform({ name, input }: Task): Promise<Reply> {
  try {
    return { result: await tasks[name](input as never) };
  } catch (error) {
    return error instanceof ForageError ? { failure: error.toFailure() } : { fault: String(error) };
  }
}

// A signal to the whole process group is for the parent, which then ends its workers in good order.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});
process.on('message', (task: Task) => void perform(task).then((reply) => process.send!(reply, () => {})));

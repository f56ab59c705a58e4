// A child process that holds the text model.
import { serveTasks } from '../workers/serve-tasks.ts';
import { MeaningFinder } from './meaning-finder.ts';
import { SentenceEncoder } from './sentence-encoder.ts';
import type { TextTasks } from './text-process.ts';

let finder: MeaningFinder | undefined;

serveTasks<TextTasks>({
  async embed({ files, texts }) {
    finder ??= await MeaningFinder.over(await SentenceEncoder.load(files));
    return finder.sensesOf(texts);
  },
});

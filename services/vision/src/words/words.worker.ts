import { stageWorker } from '@forage/catalog/stage';
import { stageEmbedder } from '../text/stage-embedder.ts';
import { withMeanings } from './word-meanings.ts';
import { buildWordModel } from './word-model.ts';

export default stageWorker('words', async ({ snapshot }, { catalog, store, reportProgress }) => {
  const source = [...snapshot.imageIds].some(Boolean)
    ? await (await import('./stored-embeddings.ts')).storedEmbeddings(store)
    : undefined;
  const words = await buildWordModel(snapshot, source, reportProgress);
  return withMeanings(words, snapshot, stageEmbedder(catalog, snapshot.siteId, snapshot.settings!));
});

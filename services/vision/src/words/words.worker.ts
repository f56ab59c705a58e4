import { stageWorker } from '@forage/catalog/stage';
import { buildWordModel } from './word-model.ts';

export default stageWorker('words', async ({ snapshot }, { store, reportProgress }) => {
  if (![...snapshot.imageIds].some(Boolean)) return buildWordModel(snapshot);
  const { storedEmbeddings } = await import('./stored-embeddings.ts');
  return buildWordModel(snapshot, await storedEmbeddings(store), reportProgress);
});

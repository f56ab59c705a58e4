import { stageWorker } from '@forage/platform/stage';
import { buildWordModel } from './word-model.ts';

export default stageWorker('words', async ({ snapshot }, { catalog, reportProgress }) => {
  if (![...snapshot.imageIds].some(Boolean)) return buildWordModel(snapshot);
  const { storedEmbeddings } = await import('./stored-embeddings.ts');
  return buildWordModel(snapshot, await storedEmbeddings(catalog.store), reportProgress);
});

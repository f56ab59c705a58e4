import type { Store } from '@forage/platform';
import { ImageStore } from '../images/image-store.ts';
import { findModel } from '../network/models.ts';
import { readVisionSettings } from '../settings.ts';
import type { EmbeddingSource } from './image-concepts.ts';

/** A stage's thread has its process's environment, so this is the model that the gate waited for. */
export async function storedEmbeddings(store: Store): Promise<EmbeddingSource> {
  const { modelId } = await findModel(readVisionSettings().visionModel);
  return { images: new ImageStore(store), modelId };
}

import type { Store } from '@forage/platform';
import { findConceptModel } from '../concepts/concept-model.ts';
import { ImageStore } from '../images/image-store.ts';
import { findModel } from '../network/models.ts';
import { readVisionSettings } from '../settings.ts';
import type { EmbeddingSource } from './image-concepts.ts';

/** A stage's thread has its process's environment, so these are the models that the gate waited for. */
export async function storedEmbeddings(store: Store): Promise<EmbeddingSource> {
  const settings = readVisionSettings();
  const { modelId } = await findModel(settings.visionModel);
  return { images: new ImageStore(store), modelId, conceptModel: findConceptModel(settings) };
}

import { encode, Sight, TopicModel } from '@forage/api';
import type { inputsOf } from '../../../libs/content/test/sites.ts';
import { buildTopicModel } from '../src/model/topic-model.ts';
import { type SiteTopics, siteTopicsOf } from '../src/site-topics.ts';
import { understand } from '../src/taste/interests.ts';
import { keysOfWords } from '../src/taste/spelled.ts';
import { matchTaste, type Sighting } from '../src/taste/taste.ts';

export const modelOf = (inputs: ReturnType<typeof inputsOf>, changes: Partial<TopicModel> = {}) =>
  siteTopicsOf(TopicModel.decode(encode(TopicModel, { ...buildTopicModel(inputs).artifact, ...changes })));

export const sightAt = (spot: number, displayName: string, kind = '') => ({
  ...Sight.create({ displayName, kind }),
  wordKeys: keysOfWords(displayName),
  spots: [spot],
});

/** Without the text model. */
export async function match(
  model: SiteTopics,
  {
    photos = [] as Sighting[],
    images = [] as Sighting[],
    interests = [] as string[],
    sights = [] as ReturnType<typeof sightAt>[],
    month = 0,
  },
) {
  const understood = await Promise.all(
    interests.map((text) => understand(text, model.subjects, sights, async () => undefined)),
  );
  return matchTaste(model, { photos, images, sights, interests: understood, spellingOnly: true }, month);
}

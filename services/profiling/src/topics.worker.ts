import { stageWorker } from '@forage/catalog/stage';
import { buildTopicModel } from './model/topic-model.ts';

export default stageWorker('topics', async (inputs, { build, catalog }) =>
  buildTopicModel(inputs, (await catalog.requireSite(build.siteId)).displayName),
);

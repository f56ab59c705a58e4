import { stageWorker } from '@forage/catalog/stage';
import { buildGainModel } from './gain-model.ts';

export default stageWorker('gain', buildGainModel);

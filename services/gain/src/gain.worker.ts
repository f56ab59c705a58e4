import { stageWorker } from '@forage/platform/stage';
import { buildGainModel } from './gain-model.ts';

export default stageWorker('gain', buildGainModel);

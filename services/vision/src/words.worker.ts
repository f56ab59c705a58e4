import { stageWorker } from '@forage/platform/stage';
import { buildWordModel } from './word-model.ts';

export default stageWorker('words', buildWordModel);

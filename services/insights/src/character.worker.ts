import { stageWorker } from '@forage/platform/stage';

export default stageWorker('character', () => ({ artifact: {}, summary: '' }));

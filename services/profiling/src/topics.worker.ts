import { stageWorker } from '@forage/platform/stage';

export default stageWorker('topics', () => ({ artifact: {}, summary: '' }));

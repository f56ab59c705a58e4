import { stageWorker } from '@forage/catalog/stage';
import { takeSnapshot } from './take-snapshot.ts';

export default stageWorker('snapshot', (_, { catalog, build }) => takeSnapshot(catalog, build));

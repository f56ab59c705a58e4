import { stageWorker } from '@forage/catalog/stage';
import { SPOT_PARAMETERS } from './parameters.ts';
import { buildSpotModel } from './spot-model.ts';

export default stageWorker('spots', ({ snapshot }, { reportProgress }) => {
  const artifact = buildSpotModel(snapshot, reportProgress);
  const count = (items: unknown[], noun: string): string =>
    `${items.length} ${noun}${items.length === 1 ? '' : 's'}`;
  return {
    artifact,
    summary: `${count(artifact.spots, 'spot')} from ${count(artifact.microPois, 'micro-POI')}`,
    parameters: { ...SPOT_PARAMETERS, personal: snapshot.settings!.personal },
  };
});

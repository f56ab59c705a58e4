import { type Guide, PlacesServiceDefinition, SightModel } from '@forage/api';
import { type BuildId, type Catalog, derivedFiles, guideChanged } from '@forage/catalog';
import type { BlobId } from '@forage/platform';
import type { Peers } from '@forage/platform/host';
import { fromBytes, type Network, type SpotPositions } from '@forage/routing';
import { pauseForCalls } from '../pause.ts';
import type { ModelSources } from './site-model.ts';

/** A large city's map that was stored by an earlier release takes minutes, once. */
const PREPARE_TIMEOUT_MS = 15 * 60_000;

/** Loads what the places service has computed for a version, and asks for it only when it is missing. */
export async function loadPlaces(
  { placeFiles }: Catalog,
  peers: Pick<Peers, 'to'>,
  build: BuildId,
  guide: Guide,
): Promise<Pick<ModelSources, 'sightModel' | 'routes' | 'horizons'>> {
  const load = async (file: BlobId): Promise<Uint8Array> => {
    if (!(await placeFiles.has(file)))
      await peers
        .to(PlacesServiceDefinition)
        .preparePlaces(
          { siteId: build.siteId, modelVersion: build.version },
          { timeoutMs: PREPARE_TIMEOUT_MS },
        );
    const bytes = await placeFiles.load(file);
    if (!bytes) throw guideChanged(build.siteId);
    return bytes;
  };
  const files = derivedFiles(build, guide);
  const sightModel = SightModel.decode(await load(files.sights));
  if (!files.routes) return { sightModel, routes: undefined };

  const [networkBytes, positionBytes] = [
    await load(files.routes.network),
    await load(files.routes.positions),
  ];
  await pauseForCalls();
  const network = fromBytes<Network | undefined>(networkBytes);
  await pauseForCalls();
  const positions = fromBytes<SpotPositions>(positionBytes);
  const sizeBytes = networkBytes.length + positionBytes.length;
  const horizons = await load(files.horizons!);
  return { sightModel, horizons, routes: network && { network, positions, sizeBytes } };
}

import type { Guide, Walk } from '@forage/api';
import type { CallOptions } from '@forage/api/client';
import { forage } from '../api/client.ts';
import { isLasting } from '../api/errors.ts';
import { useCall } from '../api/use-call.ts';
import { keepPage } from './keep-page.ts';
import { answersAreWritten } from './kept-answers.ts';
import { isLastWalkKept } from './kept-walk.ts';
import { tilesAlong } from './walk-tiles.ts';

/** A walk that is replaced this soon is not worth fetching for. */
const DELAY_MS = 1000;

const fetched = new Set<string>();

/** Fetches the tiles and the pictures along a walk, so that they stay on the device. True once they all do. */
export function useKeptMap(walk: Walk | undefined, guide: Guide | undefined): boolean {
  const call = useCall(walk && guide && ((options) => fetchAlong(walk, guide, options)), [
    walk?.start,
    walk?.distanceMeters,
    guide?.map?.mapId,
  ]);
  return !call.isLoading && call.value === true;
}

async function fetchAlong(walk: Walk, { siteId, map }: Guide, options: CallOptions): Promise<boolean> {
  await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  if (!(await keepPage())) return false;
  const fetchOnce = async (what: unknown[], call: () => Promise<unknown>): Promise<void> => {
    options.signal?.throwIfAborted();
    const key = JSON.stringify(what);
    if (fetched.has(key)) return;
    await call().catch((error) => isLasting(error) || Promise.reject(error));
    fetched.add(key);
  };
  for (const tile of map ? tilesAlong(walk) : [])
    await fetchOnce([map!.mapId, tile], () => forage.maps.getTile({ siteId, ...tile }, options));
  for (const { photoId } of walk.stops.flatMap(({ photos }) => photos.find(({ imageId }) => imageId) ?? []))
    await fetchOnce([siteId, photoId], () => forage.vision.getThumbnail({ siteId, photoId }, options));
  return (await answersAreWritten()) && isLastWalkKept();
}

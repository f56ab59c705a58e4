// Computes what planners look up, for one model version under one guide.
import { encode, type Guide, SightModel, type Site, type SiteMap } from '@forage/api';
import { type BuildId, derivedFiles, guideChanged, StageResults, versionNotFound } from '@forage/catalog';
import type { BlobId } from '@forage/platform';
import { fromBytes, locateSpots, type Network, toBytes } from '@forage/routing';
import { buildNetwork } from '@forage/routing/build';
import { packHorizons } from '@forage/sun';
import { findHorizons } from '../horizons/find-horizons.ts';
import { loadElevation, loadLandmarks, loadMap } from '../maps/stored-maps.ts';
import { findSights } from '../sights/index.ts';
import { type WorkerContext, workerOf } from '../worker-tasks.ts';

const TASKS = {
  /** Stores whichever files are missing. Version 0, before a site's first build, needs only the network. */
  async prepare(context: WorkerContext, site: Site, version: number, guide: Guide): Promise<void> {
    const { catalog, files } = context;
    const build = { siteId: site.siteId, version };
    const { sights, routes, horizons } = derivedFiles(build, guide);
    let loadingMap: Promise<SiteMap | undefined> | undefined;
    const map = (): Promise<SiteMap | undefined> => (loadingMap ??= loadMap(files, guide));

    if (routes && !(await files.has(routes.network))) {
      const network = buildNetwork((await map())!, site.area!.bounds!, await loadElevation(files, guide));
      await files.save(routes.network, toBytes(network));
    }
    if (version === 0) return;

    const spotModel = await catalog.artifacts.load(build, 'spots');
    if (routes && !(await files.has(routes.positions))) {
      const stored = await files.load(routes.network);
      if (!stored) throw guideChanged(site.siteId);
      const locations = spotModel.spots.map(({ location }) => location!);
      const network = fromBytes<Network | undefined>(stored);
      await saveWithVersion(context, routes.positions, toBytes(network && locateSpots(network, locations)));
    }
    if (!(await files.has(sights))) {
      const model = findSights({
        snapshot: await catalog.artifacts.load(build, 'snapshot'),
        spotModel,
        map: await map(),
        landmarks: await loadLandmarks(files, guide),
        edits: guide.sightEdits,
        previous: await previousSights(context, site, build),
      });
      await saveWithVersion(context, sights, encode(SightModel, model));
    }
    if (horizons && !(await files.has(horizons))) {
      const stored = await files.load(sights);
      if (!stored) throw guideChanged(site.siteId);
      const found = findHorizons(
        SightModel.decode(stored).views,
        (await map())!,
        await loadElevation(files, guide),
      );
      await saveWithVersion(context, horizons, packHorizons(found));
    }
  },
};

export type PreparationTasks = typeof TASKS;
export default workerOf(TASKS);

/** The sights whose ids callers have seen: the serving version's, or else the last that there are. */
async function previousSights(
  { files }: WorkerContext,
  site: Site,
  build: BuildId,
): Promise<SightModel | undefined> {
  const stored = (await files.list(site.siteId)).filter(({ name }) => name.startsWith('sights/'));
  const of = (version: number): BlobId | undefined => stored.find((file) => file.version === version);
  const file = of(site.servingVersion) ?? of(build.version) ?? stored.at(0);
  const bytes = file && (await files.load(file));
  return bytes && SightModel.decode(bytes);
}

/** A version that was dropped meanwhile may hold an erased photographer, so nothing of it may stay. */
async function saveWithVersion(
  { store, catalog, files }: WorkerContext,
  file: BlobId,
  bytes: Uint8Array,
): Promise<void> {
  await files.save(file, bytes);
  const build = { siteId: file.siteId, version: file.version };
  if (!(await catalog.isDropped(build))) return;
  await new StageResults(store).drop(build);
  throw versionNotFound(build);
}

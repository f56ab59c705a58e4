import { type Site, type Snapshot, unlessOutage } from '@forage/api';
import type { Catalog } from '@forage/catalog';
import { stageWorker } from '@forage/catalog/stage';
import type { Columns } from '@forage/snapshot';
import { buildCharacterModel, type Surroundings } from './model/character-model.ts';
import { enclosingSite } from './model/enclosing-site.ts';

export default stageWorker('character', async (inputs, { build, catalog }) => {
  const site = await catalog.requireSite(build.siteId);
  const enclosing = await loadEnclosing(catalog, site, inputs.snapshot);
  return buildCharacterModel(inputs, { displayName: site.displayName, enclosing });
});

async function loadEnclosing(
  catalog: Catalog,
  site: Site,
  snapshot: Columns<Snapshot>,
): Promise<Surroundings['enclosing']> {
  const around = enclosingSite(site, snapshot, await catalog.sites.list());
  if (!around) return undefined;
  const { siteId, servingVersion: version } = around;
  // Another site's damaged or just deleted version must not fail this one's build.
  const dates = await catalog.artifacts
    .load({ siteId, version }, 'snapshot', ['siteId', 'userIds', 'userSources', 'photographers', 'takenDays'])
    .catch(unlessOutage);
  return dates && { version, snapshot: dates };
}

import { withCredits } from '@forage/content';
import { stageWorker } from '@forage/platform/stage';
import { buildCharacterModel } from './model/character-model.ts';
import { enclosingSite } from './model/enclosing-site.ts';

export default stageWorker('character', async (inputs, { build, catalog }) => {
  const site = await catalog.requireSite(build.siteId);
  const around = enclosingSite(site, inputs.snapshot, await catalog.sites.list());
  const serving = around && { siteId: around.siteId, version: around.servingVersion };
  const result = buildCharacterModel(inputs, {
    displayName: site.displayName,
    enclosing: serving && {
      version: serving.version,
      snapshot: await catalog.artifacts.load(serving, 'snapshot'),
    },
  });
  // The planner answers from memory, so the spots' photos carry their credits with them.
  const { spots } = result.artifact;
  const credited = await withCredits(
    catalog,
    spots.map(({ photos }) => photos),
  );
  spots.forEach((spot, index) => (spot.photos = credited[index]));
  return result;
});

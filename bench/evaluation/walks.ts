// How well planned walks match held-out ones, in one process: for trying a change to the model or the planner.
//
//   npx tsx bench/evaluation/walks.ts [SITE...]
import { Guide, type Photo, PlanWalkRequest, type Site, Spot, WordModel } from '@forage/api';
import { SITES as SITE_TABLE } from '@forage/catalog/tables/ingestion';
import {
  dealFolds,
  type Fold,
  isUsualWalk,
  judge,
  realWalksOf,
  runTrial,
  sectionsOf,
  SpotMap,
  type Trial,
  VERDICT_METHODS,
} from '@forage/evaluation';
import { snapshotOf } from '@forage/snapshot';
import { formatTable } from '../../cli/src/terminal/table.ts';
import { buildSpotModel } from '../../services/clustering/src/spot-model.ts';
import { buildGainModel } from '../../services/gain/src/gain-model.ts';
import { findSights } from '../../services/places/src/sights/index.ts';
import { siteModelOf } from '../../services/planner/src/sites/site-model.ts';
import { planWalk } from '../../services/planner/src/walks/plan-walk.ts';
import { contextOf } from '../../services/planner/src/walks/request/context.ts';
import { frameWords } from '../../services/vision/src/frame-words.ts';
import { SITES } from './sites.ts';

const FOLD_COUNT = 4;

async function tryFold(site: Site, photos: Photo[], { userIds, walks }: Fold): Promise<Trial[]> {
  const heldOut = new Set(userIds);
  const snapshot = snapshotOf(
    site,
    photos.filter(({ userId }) => !heldOut.has(userId)),
  );
  const spotModel = buildSpotModel(snapshot);
  const words = WordModel.create({ gainWords: frameWords(snapshot) });
  const gainModel = buildGainModel({ snapshot, spots: spotModel, words }).artifact;
  const sightModel = findSights({ snapshot, spotModel });
  const model = siteModelOf({
    site,
    version: 1,
    spotModel,
    gainModel,
    sightModel,
    routes: undefined,
    guide: Guide.create(),
  });
  const training = {
    map: new SpotMap(
      model.spots.map(({ spotId, location, sight }) =>
        Spot.create({ spotId, location, sightId: sight.sightId }),
      ),
    ),
    popularPath: () => [],
  };
  const trials: Trial[] = [];
  for (const real of walks) {
    const trial = await runTrial(real, VERDICT_METHODS, training, async (request) => ({
      walk: await planWalk(contextOf(PlanWalkRequest.create(request), SITE_TABLE.complete(site), model)),
      seconds: 0,
    }));
    trials.push(trial);
  }
  return trials;
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SITES)) {
  const { site, photos } = SITES[name]();
  if (photos.length === 0) continue;
  const walks = realWalksOf(snapshotOf(site, photos)).filter(isUsualWalk);
  const trials: Trial[] = [];
  for (const fold of dealFolds(walks, FOLD_COUNT, 1)) trials.push(...(await tryFold(site, photos, fold)));
  console.log(`${name}: ${walks.length} walks`);
  for (const { rows, remarks } of sectionsOf(judge(trials))) {
    const columns = rows[0].map((heading, column) => ({ heading, cell: (cells: string[]) => cells[column] }));
    console.log([formatTable(rows.slice(1), columns), ...remarks, ''].join('\n'));
  }
}

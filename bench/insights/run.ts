// The character stage and its queries on the paper's 4.5 million photos, simulated over 100 sites:
// npx tsx bench/insights/run.ts [SITES]
import {
  Audience,
  Evidence,
  GetCharacterRequest,
  ListHighlightsRequest,
  OWNER,
  SpotModel,
  WordModel,
} from '@forage/api';
import { type InputsOf, StageResults } from '@forage/catalog';
import { SITES } from '@forage/catalog/tables/ingestion';
import { Collection } from '@forage/platform';
import { simulateSite } from '@forage/simulator';
import { SnapshotBuilder } from '@forage/snapshot';
import { Insights } from '../../services/insights/src/insights.ts';
import { buildCharacterModel } from '../../services/insights/src/model/character-model.ts';
import { INSIGHTS_SETTINGS } from '../../services/insights/src/settings.ts';
import { Versions } from '../../services/insights/src/versions.ts';
import { openScratchCatalog } from '../support/catalog.ts';
import { median, percentile, timed } from '../support/measure.ts';

const SITE_COUNT = Number(process.argv[2] ?? 100);
const PHOTOS_PER_SITE = 45_000;
const QUERY_COUNT = 200;

const { store, catalog } = await openScratchCatalog();
const results = new StageResults(store);

/** Stores a site's inputs. The planted spots stand in for the spots stage, and user tags for the words stage. */
async function plant(siteId: string, seed: number): Promise<void> {
  const site = simulateSite({
    seed,
    photoCount: PHOTOS_PER_SITE,
    spotCount: 150,
    center: { latitude: 40, longitude: seed },
  });
  const builder = new SnapshotBuilder({ siteId, timeZone: 'UTC' });
  const photoSpots: number[] = [];
  for (const { photo, spot } of site.labeledPhotos()) {
    builder.add(photo);
    photoSpots.push(spot);
  }
  const snapshot = builder.finish();
  const { vocabulary, offsets, terms } = snapshot.tags!;
  const tags = {
    evidence: Evidence.USER_TAGS,
    vocabularySize: vocabulary.length,
    offsets,
    words: terms,
    labels: vocabulary,
  };
  const spots = SpotModel.create({
    photoSpots,
    spots: site.spots.map(({ popularity }, spot) => ({ spotId: `s${spot}`, popularity })),
  });
  const build = { siteId, version: 1 };
  await results.save(build, 'snapshot', { artifact: snapshot, summary: '' });
  await results.save(build, 'spots', { artifact: spots, summary: '' });
  await results.save(build, 'words', {
    artifact: WordModel.create({ topicWords: tags, concepts: tags }),
    summary: '',
  });
  await new Collection(store, SITES).insert(
    SITES.complete({
      siteId,
      area: { bounds: site.bounds, outline: [], anchor: undefined },
      servingVersion: 1,
    }),
  );
}

/** Loads, computes and stores, as the worker does, but without photos in the store to take credits from. */
async function runStage(siteId: string): Promise<void> {
  const build = { siteId, version: 1 };
  const inputs: InputsOf<'character'> = {
    snapshot: await catalog.artifacts.load(build, 'snapshot'),
    spots: await catalog.artifacts.load(build, 'spots'),
    words: await catalog.artifacts.load(build, 'words'),
  };
  await results.save(build, 'character', buildCharacterModel(inputs));
}

async function timeQuery(query: string, ask: (siteId: string) => Promise<unknown>): Promise<object> {
  const times: number[] = [];
  for (let count = 0; count < QUERY_COUNT; count++)
    times.push(1000 * (await timed(() => ask(siteIds[count % SITE_COUNT]))).seconds);
  const [first, middle, high] = [times[0], median(times), percentile(times, 0.95)].map((ms) => ms.toFixed(1));
  return { query, 'first ms': first, 'median ms': middle, '95% ms': high };
}

const siteIds = Array.from({ length: SITE_COUNT }, (_, index) => `site-${index}`);
let stageSeconds = 0;
for (const [index, siteId] of siteIds.entries()) {
  await plant(siteId, index);
  stageSeconds += (await timed(() => runStage(siteId))).cpuSeconds;
}
const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(
  `${SITE_COUNT * PHOTOS_PER_SITE} simulated photos: ${stageSeconds.toFixed(1)} s of CPU, peak ${peakMb} MB`,
);

const insights = new Insights(catalog, new Versions(catalog, INSIGHTS_SETTINGS.parse({})));
const highlights =
  (fields: Partial<ListHighlightsRequest>) =>
  (siteId: string): Promise<unknown> =>
    insights.highlights(ListHighlightsRequest.create({ siteId, ...fields }), OWNER);
console.table([
  await timeQuery('character', (siteId) => insights.character(GetCharacterRequest.create({ siteId }), OWNER)),
  await timeQuery('character in July', (siteId) =>
    insights.character(GetCharacterRequest.create({ siteId, period: { months: [7] } }), OWNER),
  ),
  await timeQuery("locals' highlights", highlights({ audience: Audience.LOCALS })),
  await timeQuery('highlights anywhere', highlights({ anywhere: true })),
]);

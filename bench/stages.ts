// How each stage of a build grows: on a simulated site, then on one with ten times the photos and spots. A stage
// that keeps pace takes ten times as long. The checksums show whether a change to the code changed a result.
//
//   npx tsx bench/stages.ts [SEED [PHOTOS SPOTS]]
import { hash } from 'node:crypto';
import { encode, type MessageType, SightModel, Snapshot } from '@forage/api';
import { STAGES } from '@forage/catalog';
import { CENTRAL_PARK_SIZED_SITE, simulateSite, type SiteOptions } from '@forage/simulator';
import { snapshotOf } from '@forage/snapshot';
import { type Columns, decodeColumns } from '@forage/snapshot/columns';
import { buildSpotModel } from '../services/clustering/src/spot-model.ts';
import { buildGainModel } from '../services/gain/src/gain-model.ts';
import { buildCharacterModel } from '../services/insights/src/model/character-model.ts';
import { findSights } from '../services/places/src/sights/index.ts';
import { buildTopicModel } from '../services/profiling/src/model/topic-model.ts';
import { buildWordModel } from '../services/vision/src/words/word-model.ts';
import { rounded, timed } from './support/measure.ts';

type Results = Map<string, { cpuSeconds: number; checksum: string }>;

async function runStages(options: SiteOptions): Promise<Results> {
  const results: Results = new Map();
  async function run<Message>(
    name: string,
    type: MessageType<Message>,
    compute: () => unknown,
  ): Promise<Columns<Message>> {
    const { result, cpuSeconds } = await timed(async () => encode(type, (await compute()) as Message));
    results.set(name, { cpuSeconds, checksum: hash('sha256', result).slice(0, 8) });
    return decodeColumns(type, result);
  }
  const taken = snapshotOf({ siteId: 'simulated', timeZone: 'UTC' }, simulateSite(options).photos());
  const snapshot = decodeColumns(Snapshot, encode(Snapshot, taken));
  const spots = await run('spots', STAGES.spots.makes, () => buildSpotModel(snapshot));
  const words = await run('words', STAGES.words.makes, async () => (await buildWordModel(snapshot)).artifact);
  const inputs = { snapshot, spots, words };
  await run('gain', STAGES.gain.makes, () => buildGainModel(inputs).artifact);
  await run('topics', STAGES.topics.makes, () => buildTopicModel(inputs).artifact);
  await run('character', STAGES.character.makes, () => buildCharacterModel(inputs).artifact);
  await run('sights', SightModel, () => findSights({ snapshot, spotModel: spots }));
  return results;
}

const park = CENTRAL_PARK_SIZED_SITE;
const [seed = Date.now() % 1e6, photoCount = park.photoCount, spotCount = park.spotCount] = process.argv
  .slice(2)
  .map(Number);
// So that compiling does not count against the small site, and flatter the ratio.
await runStages({ seed, photoCount, spotCount });
const small = await runStages({ seed, photoCount, spotCount });
const large = await runStages({ seed, photoCount: 10 * photoCount, spotCount: 10 * spotCount });

console.log(`Seed ${seed}, ${photoCount} simulated photos at ${spotCount} spots, and ten times both.`);
console.table(
  [...small].map(([stage, { cpuSeconds, checksum }]) => ({
    stage,
    'CPU s': rounded(cpuSeconds),
    'tenfold, CPU s': rounded(large.get(stage)!.cpuSeconds),
    times: rounded(large.get(stage)!.cpuSeconds / cpuSeconds, 2),
    checksums: `${checksum} ${large.get(stage)!.checksum}`,
  })),
);

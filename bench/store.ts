// Importing, building and exporting 1.28 million simulated photos, and finding one photographer among them:
// npx tsx bench/store.ts [PHOTOS]
import { join } from 'node:path';
import { ErasureServiceDefinition, FeedServiceDefinition, ProfilingServiceDefinition } from '@forage/api';
import { CENTRAL_PARK_SIZED_SITE, simulateSite, writeCsv } from '@forage/simulator';
import { timeCommand } from './support/command.ts';
import { rounded, timed } from './support/measure.ts';
import { scratchFolder } from './support/scratch.ts';
import { startServer } from './support/server.ts';

const site = simulateSite({ ...CENTRAL_PARK_SIZED_SITE, photoCount: Number(process.argv[2] ?? 1_280_000) });
const [data, file] = [scratchFolder(), join(scratchFolder(), 'photos.csv')];
await writeCsv(file, site.photos());
for (const command of [['import', file], ['build'], ['photos']]) {
  const { seconds, cpuSeconds, peakMegabytes } = timeCommand([...command, '--site', 'park', '--data', data]);
  console.log(
    `${command[0]}: ${rounded(seconds)} s, ${rounded(cpuSeconds)} s of CPU, ${Math.round(peakMegabytes)} MB`,
  );
}

const people = new Map<string, number>();
for (const { userId } of site.photos()) people.set(userId, (people.get(userId) ?? 0) + 1);
const byCount = [...people].sort(([, first], [, second]) => first - second);
const [[usual], [another], [busiest]] = [
  byCount[people.size >> 1],
  byCount[(people.size >> 1) + 1],
  byCount.at(-1)!,
];
const { connection, stop } = await startServer(data);
async function report(
  name: string,
  userId: string,
  call: (userId: string) => Promise<unknown>,
): Promise<void> {
  const { seconds } = await timed(() => call(userId));
  console.log(`${name}, with ${people.get(userId)} photos: ${rounded(1000 * seconds)} ms`);
}
const taste = (userId: string): Promise<unknown> =>
  connection.to(ProfilingServiceDefinition).matchTaste({ siteId: 'park', userId });
const find = (userId: string): Promise<unknown> =>
  connection.to(ErasureServiceDefinition).erasePhotographer({ userId, validateOnly: true });

await report("the server's first call, a taste", usual, taste);
await connection
  .to(FeedServiceDefinition)
  .upsertPhoto({ photo: { photoId: 'new', userId: another, location: site.center } });
await report('a first taste after a change', another, taste);
await report('finding a photographer', byCount[(people.size >> 1) + 2][0], find);
await report('finding the busiest', busiest, find);
await report("the busiest one's taste", busiest, taste);
await stop();

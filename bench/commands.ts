// Every command as a whole process on a data folder, and every reading method over gRPC, on simulated sites.
//
//   npx tsx bench/commands.ts [--seed N] [small] [large] [tenfold]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROUTES, toDuration } from '@forage/api';
import { type SimulatedSite, simulateSite, writeCsv } from '@forage/simulator';
import { timeCommand } from './support/command.ts';
import { startServer } from './support/server.ts';

const SIZES = {
  small: { photoCount: 6000, spotCount: 25 },
  large: { photoCount: 128_000, spotCount: 265 },
  tenfold: { photoCount: 1_280_000, spotCount: 265 },
};
const CALLS_PER_METHOD = 40;
const SITE = ['--site', 'bench'];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { seed: { type: 'string' } } });
const seed = Number(values.seed ?? Date.now() % 1e6);
const table: Record<string, Record<string, string>> = {};

function timeCommands(size: string, data: string, commands: string[][]): void {
  for (const args of commands) {
    const { seconds, peakMegabytes } = timeCommand([...args, '--data', data]);
    (table[`forage ${args[0]}`] ??= {})[size] = `${seconds.toFixed(2)} s, ${Math.round(peakMegabytes)} MB`;
  }
}

/** One request that suits every method, each of which takes the fields that it knows. */
async function timeMethods(size: string, data: string, site: SimulatedSite): Promise<void> {
  const [{ userId }] = site.photos();
  const walk = { siteId: 'bench', start: site.center, duration: toDuration(7200) };
  const request = { ...walk, walk, localStartTime: '2027-05-01T10:00', date: '2027-05-01', version: 1 };
  const server = await startServer(data);
  for (const { api } of ROUTES) {
    for (const [key, { name }] of Object.entries(api.methods)) {
      if (!/^(Get(?!Thumbnail)|List|Plan|Suggest|Match)/.test(name)) continue;
      const milliseconds: number[] = [];
      while (milliseconds.length <= CALLS_PER_METHOD) {
        const startMs = performance.now();
        await server.connection.to(api)[key](name === 'MatchTaste' ? { ...request, userId } : request);
        milliseconds.push(performance.now() - startMs);
      }
      const [first, ...later] = milliseconds;
      const median = later.sort((a, b) => a - b)[CALLS_PER_METHOD / 2];
      (table[name] ??= {})[size] = `${median.toFixed(1)} ms (first ${Math.round(first)})`;
    }
  }
  await server.stop();
}

for (const size of (positionals.length > 0 ? positionals : Object.keys(SIZES)) as (keyof typeof SIZES)[]) {
  const folder = mkdtempSync(join(tmpdir(), 'forage-bench-'));
  const [data, photos, problem] = ['data', 'photos.csv', 'problem.jsonl'].map((name) => join(folder, name));
  const site = simulateSite({ seed, ...SIZES[size] });
  await writeCsv(photos, site.photos());
  writeFileSync(
    problem,
    JSON.stringify({ places: [{}, { prize: 1 }], travelSeconds: [0, 1, 1, 0], budgetSeconds: 9 }),
  );
  const walk = [...SITE, `--from=${site.center.latitude},${site.center.longitude}`, '--for', '2h'];
  const [{ userId }] = site.photos();

  timeCommands(size, data, [
    ['--help'],
    ['import', photos, ...SITE],
    ['build', ...SITE],
    ['plan', ...walk, '--at', '2027-05-01T10:00'],
    ['best-time', ...walk],
    ['solve', '--requests', problem],
    ...['spots', 'character', 'highlights', 'topics', 'photos', 'images', 'guide', 'builds', 'site'].map(
      (name) => [name, ...SITE],
    ),
    ...['sites', 'status', 'dead-letters'].map((name) => [name]),
  ]);
  await timeMethods(size, data, site);
  timeCommands(size, data, [
    ...(size === 'tenfold' ? [] : [['evaluate', ...SITE]]),
    ['rollback', ...SITE, '--to', '1'],
    ['release', ...SITE],
    ['erase', '--user', userId, '--yes'],
    ['delete-site', ...SITE, '--yes'],
  ]);
  rmSync(folder, { recursive: true });
}
console.log(`seed ${seed}`);
console.table(table);

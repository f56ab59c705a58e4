// How many merged tags are true synonyms, how well interests are understood, and what both cost.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { ProfilingServiceDefinition, type TasteBasis } from '@forage/api';
import { openScratchCatalog } from '../support/catalog.ts';
import { timeCommand } from '../support/command.ts';
import { median, percentile, rounded, timed } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startServer } from '../support/server.ts';
import { isPresent, sharedPath } from '../support/shared-data.ts';
import { NONSENSE, TRANSLATIONS } from './interests.ts';

const SITES = ['dresden', 'rome', 'mesa-verde'];
const fileOf = (site: string): string => sharedPath(`photos/${site}.csv`);
if (!SITES.map(fileOf).every(isPresent)) process.exit();

const data = scratchFolder();
const forage = (args: string[], env = {}): number =>
  rounded(timeCommand([...args, '--data', data], env).seconds);

/** The rules and their thresholds were chosen on the other half of Dresden's pairs. */
const isHeldOut = (site: string, pair: string): boolean => site !== 'dresden' || crc32(pair) % 2 === 1;
const verdicts = new Map(
  readFileSync(new URL('pairs.txt', import.meta.url), 'utf8')
    .split('\n')
    .map((line) => [line.slice(2), line[0]]),
);

for (const site of SITES) {
  forage(['import', fileOf(site), '--site', site]);
  const buildSecondsBySpelling = forage(['build', '--site', site], { FORAGE_TEXT_MODEL: 'none' });
  const buildSeconds = forage(['build', '--site', site]);
  const rebuildSeconds = forage(['build', '--site', site]);
  const { store, catalog } = await openScratchCatalog(data);
  const { labels, synonyms } = (await catalog.artifacts.load({ siteId: site, version: 2 }, 'words'))
    .concepts!;
  await store.close();
  const pairs = synonyms
    .map(({ tags }, word) => [labels[word], ...tags].sort())
    .flatMap((group) => group.flatMap((tag, at) => group.slice(at + 1).map((other) => `${tag} ${other}`)))
    .filter((pair) => isHeldOut(site, pair));
  console.log(site, {
    buildSeconds,
    rebuildSeconds,
    buildSecondsBySpelling,
    heldOutPairs: pairs.length,
    synonyms: pairs.filter((pair) => verdicts.get(pair) === '+').length,
    unlabelled: pairs.filter((pair) => !verdicts.has(pair)),
  });
}

const server = await startServer(data);
const milliseconds: number[] = [];
async function ask(interest: string): Promise<TasteBasis> {
  const { matchTaste } = server.connection.to(ProfilingServiceDefinition);
  const { result, seconds } = await timed(() => matchTaste({ siteId: 'dresden', interests: [interest] }));
  milliseconds.push(1000 * seconds);
  return result.basis!;
}

const misread: string[] = [];
for (const [english, others] of Object.entries(TRANSLATIONS)) {
  const [meant] = (await ask(english)).matches[0].concepts;
  for (const other of others)
    if (!(await ask(other)).matches[0]?.concepts.includes(meant)) misread.push(other);
}
const matchedNonsense: string[] = [];
for (const word of NONSENSE) if ((await ask(word)).matches.length > 0) matchedNonsense.push(word);
await server.stop();
console.log({
  translations: Object.values(TRANSLATIONS).flat().length,
  misread,
  nonsense: NONSENSE.length,
  matchedNonsense,
  newInterestMs: {
    median: rounded(median(milliseconds)),
    p95: rounded(percentile(milliseconds, 0.95)),
    whileLoading: rounded(Math.max(...milliseconds)),
  },
});

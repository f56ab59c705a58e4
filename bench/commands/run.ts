// Times every command, every method and the map page's actions on simulated sites, and prints Markdown tables.
// It fails when a step does, or when a command or method is not timed. Linux only.
//
//   PYTHON=python-with-duckdb npx tsx bench/commands/run.ts [--seed N] [--skip-page] [small] [large] [tenfold]
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scratchFolder } from '../support/scratch.ts';
import { CHANGING_COMMANDS, MAIN_COMMANDS } from './command-list.ts';
import { untimed } from './coverage.ts';
import { SIZES, writeInputs } from './inputs.ts';
import { Results } from './results.ts';
import { timeCommands, timeImportPeers, timeSetup } from './time-commands.ts';
import { timeServer } from './time-methods.ts';
import { timePage } from './time-page.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string' }, 'skip-page': { type: 'boolean' } },
});
const seed = Number(values.seed ?? Date.now() % 1e6);
const names = positionals.length > 0 ? positionals : Object.keys(SIZES);
if (!names.every((name) => name in SIZES)) throw new Error(`Choose from ${Object.keys(SIZES).join(', ')}.`);
if (untimed().length > 0) throw new Error(`Time these too: ${untimed().join(', ')}.`);

console.error(`Seed ${seed}.`);
const results = new Results();
for (const size of names.map((name) => SIZES[name])) {
  const [folder, startMs] = [scratchFolder(), performance.now()];
  const inputs = await writeInputs(folder, size, seed);
  const counts = [size.photoCount, size.spotCount, size.imageCount, inputs.ways.length].map((count) =>
    count.toLocaleString('en'),
  );
  results.startColumn(counts.join(' / '));

  await timeCommands(results, MAIN_COMMANDS, inputs);
  if (!values['skip-page']) await timePage(results, inputs);
  // On a copy, so that what the methods write does not enlarge the site for the remaining commands.
  const copy = join(folder, 'served');
  cpSync(inputs.data, copy, { recursive: true });
  await timeServer(results, copy, inputs);
  await timeCommands(results, CHANGING_COMMANDS, inputs);
  if (size === SIZES[names[0]]) await timeSetup(results);
  await timeImportPeers(results, inputs);
  rmSync(folder, { recursive: true });
  console.error(`  That size took ${((performance.now() - startMs) / 60_000).toFixed(1)} minutes.`);
}
console.log(
  `Seed ${seed}. A column is a simulated site's photos / spots / images / ways.\n\n${results.toMarkdown()}`,
);

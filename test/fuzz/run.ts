// Feeds one parser damaged copies of its samples: run.ts PARSER FOLDER [COUNT] [SEED]. A parser may answer, or throw a
// ForageError. Any other outcome is printed, and its input stays in FOLDER. So does the input of a crash or a hang.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ForageError } from '@forage/api';
import { Random, seedFrom } from '@forage/random';
import { mutate } from './mutate.ts';
import { PARSERS } from './parsers.ts';

/** With buffers, which the heap's own limit leaves out. */
const MAX_ADDED_MEGABYTES = 150;

const [parser, folder, count = '150', seed = ''] = process.argv.slice(2);
const samples = join(import.meta.dirname, 'samples', parser);
const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;
const startMegabytes = peakMegabytes();
const faults = new Set<string | undefined>();

for (const name of readdirSync(samples)) {
  const [sample, random] = [readFileSync(join(samples, name)), new Random(seedFrom(name + seed))];
  // A sample that is refused whole would test only the refusal.
  await PARSERS[parser](join(samples, name));
  for (let run = 0; run < Number(count); run++) {
    let bytes: Buffer = sample;
    for (let left = 1 + random.index(3); left > 0; left--) bytes = mutate(bytes, random);
    const path = join(folder, `${run}-${name}`);
    writeFileSync(path, bytes);
    const fault = await faultOf(path);
    if (peakMegabytes() - startMegabytes > MAX_ADDED_MEGABYTES)
      throw new Error(`${path} took too much memory`);
    if (fault && !faults.has(fault)) console.error(`${path}: ${fault}`);
    else rmSync(path);
    faults.add(fault);
  }
}

/** The error and the line that threw it. */
async function faultOf(path: string) {
  try {
    await PARSERS[parser](path);
  } catch (error) {
    if (!(error instanceof ForageError))
      return String((error as Error).stack ?? error)
        .split('\n', 2)
        .join('');
  }
  return undefined;
}

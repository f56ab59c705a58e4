// Times `forage import`, as a whole command with a new data folder, on simulated photos in every layout.
//
//   PYTHON=python-with-duckdb-and-pillow npx tsx bench/import/sources.ts [--scale N] [SOURCE...]
//
// `--scale 10 yfcc` reads ten million lines, which take 5 GB of the temporary folder while it runs.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeCommand } from '../support/command.ts';
import { runPython } from '../support/python.ts';
import { BOUNDS, DUMP_LINES_PER_PHOTO, type Input, INPUTS } from './inputs.ts';

interface Run {
  storedCount: number;
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

const PEER = new URL('peer.py', import.meta.url);
const BBOX = [BOUNDS.west, BOUNDS.south, BOUNDS.east, BOUNDS.north].join();

function runForage(path: string, data: string): Run {
  const options = ['--site', 'bench', `--bbox=${BBOX}`, '--user', 'me', '--data', data, '--json'];
  const { output, ...usage } = timeCommand(['import', path, '--no-images', ...options]);
  const { storedCount, taggedCount } = JSON.parse(output) as Record<string, number>;
  return { storedCount: storedCount ?? taggedCount, ...usage };
}

/** The run, or why there was none. */
function runPeer(peer: string, path: string, store: string): Run | string {
  const startMs = performance.now();
  try {
    const printed = runPython(PEER, [peer, path, store, BBOX]);
    return { ...(JSON.parse(printed) as Run), seconds: (performance.now() - startMs) / 1000 };
  } catch (error) {
    return (error as Error).message.trim().split('\n').at(-1)!;
  }
}

function report({ name, isDump }: Input, count: number, reader: string, run: Run | string): void {
  const label = name.padEnd(14) + reader.padEnd(18);
  if (typeof run === 'string') return console.log(`${label} skipped: ${run}`);
  const expected = isDump ? Math.ceil(count / DUMP_LINES_PER_PHOTO) : count;
  if (run.storedCount !== expected)
    throw new Error(`${reader} stored ${run.storedCount} of ${name}, not ${expected}.`);
  const figures = [
    count,
    run.seconds,
    run.cpuSeconds,
    Math.round(count / run.seconds),
    Math.round(run.peakMegabytes),
  ];
  console.log(
    label +
      figures
        .map((figure) => figure.toLocaleString('en', { maximumFractionDigits: 1 }).padStart(12))
        .join(''),
  );
}

const { values, positionals } = parseArgs({
  options: { scale: { type: 'string', default: '1' } },
  allowPositionals: true,
});
console.log(
  'source'.padEnd(14) +
    'reader'.padEnd(18) +
    ['records', 'seconds', 'CPU seconds', 'a second', 'peak MB']
      .map((heading) => heading.padStart(12))
      .join(''),
);
for (const input of INPUTS.filter(({ name }) => positionals.length === 0 || positionals.includes(name))) {
  const folder = mkdtempSync(join(tmpdir(), 'forage-bench-'));
  try {
    const [earlier, path, data] = ['earlier', 'input', 'data'].map((name) => join(folder, name));
    const count = Math.round(input.count * Number(values.scale));
    if (input.after) {
      await input.after.write(earlier, count);
      runForage(earlier, data);
    }
    await input.write(path, count);
    report(input, count, 'forage', runForage(path, data));
    for (const peer of input.peers ?? [])
      report(input, count, peer, runPeer(peer, path, join(folder, `${peer}.db`)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { join } from 'node:path';
import { NoRuntimeError, startKafka, startMongodb } from '@forage/local-cluster';
import { timeCommand, timeCommandAsync } from '../support/command.ts';
import { timed } from '../support/measure.ts';
import { runPython } from '../support/python.ts';
import type { CommandStep } from './command-list.ts';
import type { Inputs } from './inputs.ts';
import { processCell, type Results, skipped } from './results.ts';

const IMPORT_PEERS = { 'python-csv': 'Python into SQLite', 'duckdb-csv': 'DuckDB' };

export async function timeCommands(results: Results, steps: CommandStep[], inputs: Inputs): Promise<void> {
  for (const { row, args } of steps)
    await results.measure('command', row, () => {
      const timing = timeCommand(args(inputs));
      // A batch answers a bad request with a line, and still exits with 0.
      const [refusal] = /^\{"error".*/m.exec(timing.output) ?? [];
      if (refusal) throw new Error(refusal);
      return processCell(timing);
    });
}

/** The same file as `forage import` read. The other peers need real data, and have benchmarks of their own. */
export async function timeImportPeers(results: Results, { paths }: Inputs): Promise<void> {
  const script = new URL('../import/peer.py', import.meta.url);
  for (const [peer, name] of Object.entries(IMPORT_PEERS))
    await results.measure('peer', `Of \`import\`: ${name}`, async () => {
      if (!process.env.PYTHON) return skipped('PYTHON is not set');
      const operands = [peer, paths.photos, join(paths.folder, `${peer}.db`), '-180,-90,180,90'];
      const { result, seconds } = await timed(() => runPython(script, operands));
      return processCell({ ...(JSON.parse(result) as { peakMegabytes: number }), seconds });
    });
}

/** On a new Kafka and MongoDB. It touches no site, so one size is enough. */
export function timeSetup(results: Results): Promise<void> {
  return results.measure('command', '`setup`, of a new cluster', async () => {
    const removers: (() => Promise<void>)[] = [];
    try {
      const kafka = await startKafka();
      removers.push(() => kafka.remove());
      const mongodb = await startMongodb();
      removers.push(() => mongodb.remove());
      const env = { FORAGE_KAFKA_BROKERS: kafka.brokers, FORAGE_MONGODB_URL: mongodb.url };
      return processCell(await timeCommandAsync(['setup'], env));
    } catch (error) {
      if (error instanceof NoRuntimeError) return skipped(error.message);
      throw error;
    } finally {
      await Promise.all(removers.map((remove) => remove()));
    }
  });
}

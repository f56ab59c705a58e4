import { setTimeout as sleep } from 'node:timers/promises';
import { median, timed } from '../support/measure.ts';
import { type Server, startServer } from '../support/server.ts';
import { sightsOf, spotIdsOf } from './command-list.ts';
import type { Inputs } from './inputs.ts';
import { METHODS } from './method-list.ts';
import { copyOfSite } from './methods/backups.ts';
import type { MethodInputs, MethodStep } from './methods/step.ts';
import { megabytes, milliseconds, processCell, type Results } from './results.ts';

const IDLE_CHECK_MS = 100;
const IDLE_CORE_SHARE = 0.25;
/** Otherwise the writes would start a build beside the methods that follow. */
const NO_REBUILDS = { FORAGE_REBUILD_AFTER_CHANGES: '1000000000', FORAGE_REBUILD_AFTER_SECONDS: '1000000' };

/** `forage serve` until it is ready, and then each of its methods. */
export async function timeServer(results: Results, data: string, inputs: Inputs): Promise<void> {
  const known = { ...inputs, spotIds: spotIdsOf(inputs), sights: sightsOf(inputs) };
  const { result: server, seconds } = await timed(() => startServer(data, NO_REBUILDS));
  results.add('command', '`serve`, until ready', processCell({ seconds, ...server.usage() }));
  let peakMegabytes = 0;
  try {
    const given = { ...known, copy: await copyOfSite(server.connection) };
    for (const step of METHODS) {
      await results.measure('method', step.row, () => timeMethod(server, step, given));
      if (step.laterCount === 0) continue;
      await untilIdle(server);
      // After each, because an idle worker process ends and takes its figure with it.
      peakMegabytes = Math.max(peakMegabytes, server.usage().peakMegabytes);
    }
    results.add('method', 'The server and its workers before that build, at most', megabytes(peakMegabytes));
  } finally {
    await server.stop();
  }
}

async function timeMethod({ connection }: Server, step: MethodStep, inputs: MethodInputs): Promise<string> {
  const timeCall = async (index: number): Promise<number> =>
    (await timed(step.prepare(connection, inputs, index))).seconds;
  const first = milliseconds(await timeCall(0));
  if (step.laterCount === 0) return `${first} ms, once`;
  const later: number[] = [];
  while (later.length < step.laterCount) later.push(await timeCall(1 + later.length));
  return `${milliseconds(median(later))} ms (${first})`;
}

/** What a method leaves to the background must not slow the next one. */
async function untilIdle(server: Server): Promise<void> {
  for (;;) {
    const before = server.usage().cpuSeconds;
    await sleep(IDLE_CHECK_MS);
    if (server.usage().cpuSeconds - before < (IDLE_CORE_SHARE * IDLE_CHECK_MS) / 1000) return;
  }
}

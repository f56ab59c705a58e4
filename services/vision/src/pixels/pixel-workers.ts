import { WorkerProcesses } from '../workers/worker-processes.ts';
import type { Tasks } from './tasks.ts';

/** Long enough to bridge the pauses of an import, short enough that an idle service is small. */
const IDLE_MS = 30_000;

/** The processes that decode and embed images. */
export class PixelWorkers extends WorkerProcesses<Tasks> {
  constructor(script: URL, size: number) {
    super(script, size, IDLE_MS);
  }
}

import { WorkerProcesses } from '../workers/worker-processes.ts';
import type { TextFiles } from './text-files.ts';

/** Loading takes seconds, which only the first visitor after a quiet day should wait for. */
const IDLE_MS = 24 * 3_600_000;

export interface TextTasks {
  embed: (input: { files: TextFiles; texts: string[] }) => Promise<Buffer[][]>;
}

/** The text model, in a process that starts with the first text. */
export class TextProcess extends WorkerProcesses<TextTasks> {
  constructor() {
    super(new URL('./text.worker.js', import.meta.url), 1, IDLE_MS);
  }
}

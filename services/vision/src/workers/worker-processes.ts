import { type ChildProcess, fork } from 'node:child_process';
import { ForageError } from '@forage/api';
import type { Reply, Task, TaskSet } from './serve-tasks.ts';

/** Far beyond the largest image on a slow core. */
const TASK_TIMEOUT_MS = 300_000;

export function shuttingDown(): ForageError {
  return new ForageError('UNAVAILABLE', 'SHUTTING_DOWN', 'Vision is stopping; try again.');
}

interface Job {
  task: Task;
  settle: (reply: Reply | undefined) => void;
}

interface Worker {
  process: ChildProcess;
  job?: Job;
  /** Ends the worker when it has been idle, or at one task, for too long. */
  timer?: NodeJS.Timeout;
}

/**
 * Worker processes, started on demand. They are not threads because a thread that is ended inside ONNX Runtime,
 * or an image that crashes a decoder, would take the whole service with it.
 */
export class WorkerProcesses<Tasks extends TaskSet<Tasks>> {
  readonly #workers = new Set<Worker>();
  readonly #waiting: Job[] = [];
  #closed = false;
  #lastTaskName = '';

  constructor(
    private readonly script: URL,
    private readonly size: number,
    private readonly idleMs: number,
  ) {}

  /** A task whose worker dies gets one more, and then fails as WORKER_CRASHED. */
  async run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const reply = (await this.#attempt({ name, input })) ?? (await this.#attempt({ name, input }));
    if (!reply && this.#closed) throw shuttingDown();
    if (!reply) {
      const message =
        'The image crashed its worker twice; check the file, and that vision has enough memory.';
      throw new ForageError('ABORTED', 'WORKER_CRASHED', message);
    }
    if (reply.failure) throw ForageError.fromFailure(reply.failure);
    if (reply.fault) throw new Error(reply.fault);
    return reply.result as Awaited<ReturnType<Tasks[Name]>>;
  }

  onModuleDestroy(): void {
    this.#closed = true;
    for (const job of this.#waiting.splice(0)) job.settle(undefined);
    for (const worker of this.#workers) this.#end(worker);
  }

  #attempt(task: Task): Promise<Reply | undefined> {
    if (this.#closed) return Promise.resolve(undefined);
    return new Promise((settle) => {
      this.#waiting.push({ task, settle });
      this.#dispatch();
    });
  }

  #dispatch(): void {
    while (this.#waiting.length > 0) {
      const idle = [...this.#workers].find(({ job }) => !job);
      if (!idle && this.#workers.size >= this.size) return;
      const worker = idle ?? this.#start();
      worker.job = this.#takeJob();
      this.#endAfter(worker, TASK_TIMEOUT_MS);
      worker.process.send(worker.job.task);
    }
  }

  /** The kinds of task take turns, so that uploads cannot pile up images faster than they are embedded. */
  #takeJob(): Job {
    const other = this.#waiting.findIndex(({ task }) => task.name !== this.#lastTaskName);
    const [job] = this.#waiting.splice(Math.max(0, other), 1);
    this.#lastTaskName = job.task.name;
    return job;
  }

  #start(): Worker {
    // The decoders print complaints about bad images, which the reply already carries.
    const worker: Worker = {
      process: fork(this.script, { serialization: 'advanced', stdio: 'ignore', execArgv: [] }),
    };
    const end = (): void => this.#end(worker);
    worker.process.on('error', end).on('exit', end);
    worker.process.on('message', (reply: Reply) => {
      if (!this.#workers.has(worker)) return;
      worker.job!.settle(reply);
      worker.job = undefined;
      this.#endAfter(worker, this.idleMs);
      this.#dispatch();
    });
    this.#workers.add(worker);
    return worker;
  }

  #endAfter(worker: Worker, milliseconds: number): void {
    clearTimeout(worker.timer);
    worker.timer = setTimeout(() => this.#end(worker), milliseconds);
  }

  #end(worker: Worker): void {
    if (!this.#workers.delete(worker)) return;
    clearTimeout(worker.timer);
    worker.process.kill('SIGKILL');
    worker.job?.settle(undefined);
    this.#dispatch();
  }
}

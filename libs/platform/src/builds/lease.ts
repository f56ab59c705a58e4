import { randomUUID } from 'node:crypto';
import { type Failure, StageRun } from '@forage/api';
import type { Collection } from '../store/collection.ts';

export const MAX_ATTEMPTS = 5;
const RETRY_DELAY_SECONDS = 1;

const CUT_OFF: Failure = {
  code: 'ABORTED',
  reason: 'STAGE_CUT_OFF',
  message: `The stage was cut off ${MAX_ATTEMPTS} times; check that its process has enough memory, and build again.`,
};

const inSeconds = (seconds: number): Date => new Date(Date.now() + seconds * 1000);

export function isLeased(run: StageRun | undefined): boolean {
  return run?.leaseExpireTime !== undefined && run.leaseExpireTime.getTime() > Date.now();
}

/**
 * The right to attempt one stage of one build. It only saves work: should two attempts overlap, the first
 * manifest still wins.
 */
export class Lease {
  readonly #id = randomUUID();

  constructor(
    private readonly runs: Collection<StageRun>,
    private readonly key: string,
    private readonly leaseSeconds: number,
  ) {}

  /** False when another worker holds it, or no attempt is left. */
  async acquire(): Promise<boolean> {
    const written = await this.runs.update(this.key, (run = StageRun.create()) => {
      if (run.abandoned || isLeased(run)) return undefined;
      if (run.attemptCount >= MAX_ATTEMPTS)
        return { ...run, abandoned: true, failure: run.failure ?? CUT_OFF };
      return StageRun.create({
        leaseId: this.#id,
        attemptCount: run.attemptCount + 1,
        startTime: new Date(),
        leaseExpireTime: inSeconds(this.leaseSeconds),
      });
    });
    return written?.leaseId === this.#id;
  }

  /** Shows how much of what the stage waits for is there. */
  async noteWaiting(progress: number): Promise<void> {
    await this.runs.update(this.key, (run = StageRun.create()) =>
      isLeased(run) ? undefined : { ...run, progress },
    );
  }

  renew(progress: number): Promise<void> {
    return this.#change(() => ({ progress, leaseExpireTime: inSeconds(this.leaseSeconds) }));
  }

  /** Lets another worker start at once, without counting this attempt. */
  handBack(failure?: Failure): Promise<void> {
    return this.#change((run) => ({
      failure,
      attemptCount: run.attemptCount - 1,
      leaseExpireTime: undefined,
    }));
  }

  /** Allows another attempt after a delay that doubles. */
  retryLater(failure: Failure): Promise<void> {
    return this.#change(({ attemptCount }) => ({
      failure,
      abandoned: attemptCount >= MAX_ATTEMPTS,
      leaseExpireTime: inSeconds(RETRY_DELAY_SECONDS * 2 ** (attemptCount - 1)),
    }));
  }

  abandon(failure: Failure): Promise<void> {
    return this.#change(() => ({ failure, abandoned: true }));
  }

  async #change(fields: (run: StageRun) => Partial<StageRun>): Promise<void> {
    await this.runs.update(this.key, (run) =>
      run?.leaseId === this.#id ? { ...run, ...fields(run) } : undefined,
    );
  }
}

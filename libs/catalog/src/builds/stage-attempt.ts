import type { Failure, StageRun } from '@forage/api';
import {
  Collection,
  type DocumentOf,
  inSeconds,
  isLeased,
  type KeyOf,
  Lease,
  type Store,
} from '@forage/platform';
import { STAGE_RUNS } from '../tables/work.ts';

export const MAX_ATTEMPTS = 5;
const RETRY_DELAY_SECONDS = 1;

const CUT_OFF: Failure = {
  code: 'ABORTED',
  reason: 'STAGE_CUT_OFF',
  message: `The stage was cut off ${MAX_ATTEMPTS} times; check that its process has enough memory, and build again.`,
};

type RunKey = KeyOf<typeof STAGE_RUNS>;

/** One attempt at one stage of one build. Its lease only saves work: should two overlap, the first manifest wins. */
export class StageAttempt {
  readonly #runs: Collection<typeof STAGE_RUNS>;
  readonly #lease: Lease<DocumentOf<typeof STAGE_RUNS>, keyof RunKey>;

  constructor(
    store: Store,
    private readonly key: RunKey,
    leaseSeconds: number,
  ) {
    this.#runs = new Collection(store, STAGE_RUNS);
    this.#lease = new Lease(store, STAGE_RUNS, key, leaseSeconds);
  }

  /** False when another worker holds the lease, or no attempt is left. */
  async begin(): Promise<boolean> {
    let isExhausted = false;
    const isAcquired = await this.#lease.acquire(
      ({ abandoned, attemptCount, failure }): Partial<StageRun> | undefined => {
        if (abandoned) return undefined;
        isExhausted = attemptCount >= MAX_ATTEMPTS;
        return isExhausted
          ? { abandoned: true, failure: failure ?? CUT_OFF }
          : { attemptCount: attemptCount + 1, startTime: new Date(), progress: 0, failure: undefined };
      },
    );
    return isAcquired && !isExhausted;
  }

  /** Shows how much of what the stage waits for is there. */
  async noteWaiting(progress: number): Promise<void> {
    await this.#runs.update(this.key, (run = STAGE_RUNS.complete(this.key)) =>
      isLeased(run) ? undefined : { ...run, progress },
    );
  }

  renew(progress: number): Promise<void> {
    return this.#lease.renew(() => ({ progress }));
  }

  /** Lets another worker start at once, without counting this attempt. */
  handBack(failure?: Failure): Promise<void> {
    return this.#lease.renew((run) => ({
      failure,
      attemptCount: run.attemptCount - 1,
      leaseExpireTime: undefined,
    }));
  }

  /** Allows another attempt after a delay that doubles. */
  retryLater(failure: Failure): Promise<void> {
    return this.#lease.renew(({ attemptCount }) => ({
      failure,
      abandoned: attemptCount >= MAX_ATTEMPTS,
      leaseExpireTime: inSeconds(RETRY_DELAY_SECONDS * 2 ** (attemptCount - 1)),
    }));
  }

  abandon(failure: Failure): Promise<void> {
    return this.#lease.renew(() => ({ failure, abandoned: true }));
  }
}

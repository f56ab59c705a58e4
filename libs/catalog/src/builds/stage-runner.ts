import { type Build, BuildState, ForageError } from '@forage/api';
import {
  BUILD_EVENTS,
  type EventBus,
  type Logger,
  type PlatformConfig,
  repeat,
  type Store,
  traced,
} from '@forage/platform';
import { Counter, exponentialBuckets, Histogram, type Registry } from 'prom-client';
import type { Catalog } from '../catalog.ts';
import { StageAttempt } from './stage-attempt.ts';
import type { StageWorker } from './stage-worker.ts';
import { type BuildId, type StageName, STAGES } from './stages.ts';

/** Far more often than a lease needs, because a renewal also carries the progress. */
const RENEW_EVERY_MS = 500;

/** Holds a stage back while something other than an artifact is missing. It is asked at every reconciliation. */
export interface StageGate {
  /** From 0 to 1, shown as the waiting stage's progress. The stage starts at 1. */
  readiness(build: Build): Promise<number>;
}

/** Runs the stages of a process: wakes on an event, checks the inputs, takes the lease, computes, announces. */
export class StageRunner {
  readonly #seconds: Histogram<'stage'>;
  readonly #failures: Counter<'stage' | 'reason'>;
  #stopping = false;

  constructor(
    private readonly store: Store,
    private readonly catalog: Catalog,
    private readonly bus: EventBus,
    private readonly config: PlatformConfig,
    private readonly logger: Logger,
    metrics: Registry,
  ) {
    this.#seconds = new Histogram({
      name: 'forage_stage_duration_seconds',
      help: 'How long the successful attempts at a stage took.',
      labelNames: ['stage'],
      buckets: exponentialBuckets(0.1, 3, 9),
      registers: [metrics],
    });
    this.#failures = new Counter({
      name: 'forage_stage_failures_total',
      help: 'Failed attempts at a stage.',
      labelNames: ['stage', 'reason'],
      registers: [metrics],
    });
  }

  add(stage: StageName, worker: StageWorker, gate?: StageGate): Promise<void> {
    return this.bus.subscribe({
      topic: BUILD_EVENTS,
      group: `stage-${stage}`,
      handle: (event) => this.#consider(event, stage, worker, gate),
    });
  }

  /** From now on no attempt starts, and one that breaks off is handed back instead of counted. */
  stop(): void {
    this.#stopping = true;
  }

  async #consider(id: BuildId, stage: StageName, worker: StageWorker, gate?: StageGate): Promise<void> {
    const build = await this.catalog.builds.get(id);
    if (build?.state !== BuildState.RUNNING || !build.stages.some(({ name }) => name === stage)) return;
    const finished = await this.catalog.artifacts.manifestsOf(build);
    if (finished.has(stage) || !STAGES[stage].needs.every((input) => finished.has(input))) return;

    const attempt = new StageAttempt(this.store, { ...id, stage }, this.config.leaseSeconds);
    const readiness = (await gate?.readiness(build)) ?? 1;
    if (readiness < 1) return attempt.noteWaiting(readiness);
    if (this.#stopping || !(await attempt.begin())) return;
    await traced({ name: `stage ${stage}` }, () => this.#run(build, stage, worker, attempt));
    await this.bus.publish(BUILD_EVENTS, id);
  }

  async #run(build: Build, stage: StageName, worker: StageWorker, attempt: StageAttempt): Promise<void> {
    const log = this.logger.child({ site: build.siteId, version: build.version, stage });
    const progress = new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT));
    const stopRenewing = repeat(
      RENEW_EVERY_MS,
      () => attempt.renew(progress[0]),
      (error) => log.warn({ err: error }, 'lease not renewed'),
    );
    const observeSeconds = this.#seconds.startTimer({ stage });
    const [outcome] = await Promise.allSettled([worker({ build, config: this.config, progress })]);
    await stopRenewing();

    if (outcome.status === 'rejected' && this.#stopping) return attempt.handBack();
    if (outcome.status === 'rejected') log.error({ err: outcome.reason }, 'stage crashed');
    const failure =
      outcome.status === 'rejected' ? ForageError.from(outcome.reason).toFailure() : outcome.value;
    if (!failure) return log.info({ seconds: observeSeconds() }, 'stage finished');

    log.warn({ reason: failure.reason }, 'stage failed');
    this.#failures.inc({ stage, reason: failure.reason });
    if (failure.code === 'UNAVAILABLE') {
      // An outage is not the stage's fault, so the bus pauses and no attempt is used up.
      await attempt.handBack(failure);
      throw ForageError.fromFailure(failure);
    }
    return failure.code === 'INTERNAL' ? attempt.retryLater(failure) : attempt.abandon(failure);
  }
}

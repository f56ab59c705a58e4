import { Build, BuildState, type Failure } from '@forage/api';
import {
  BUILD_EVENTS,
  type BuildId,
  buildKey,
  type Catalog,
  Collection,
  type EventBus,
  type Logger,
  type PlatformConfig,
  repeat,
  sitePrefix,
  traced,
} from '@forage/platform';

/** Looks several times a lease, so that a stage whose worker died starts again soon after the lease ends. */
const ROUNDS_PER_LEASE = 5;
/** An entry is written just before its build. Still without one after this long, its writer died in between. */
const ORPHAN_AFTER_MS = 600_000;

/**
 * The index of unfinished builds, and the reconciler that keeps announcing them. Because of it a lost event
 * only delays a build, and no write needs a transaction or an outbox.
 */
export class RunningBuilds {
  readonly #index: Collection<Build>;
  /** The host of one command leaves other commands' builds alone. */
  readonly #requestedHere = new Set<string>();
  /** Rounds to leave out, since the last one found no build. */
  #idleRounds = 0;
  #stop: (() => Promise<void>) | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly bus: EventBus,
    private readonly config: PlatformConfig,
    private readonly logger: Logger,
  ) {
    this.#index = new Collection(catalog.store, 'running_builds', Build);
  }

  onApplicationBootstrap(): void {
    this.#stop = repeat(
      (this.config.leaseSeconds * 1000) / ROUNDS_PER_LEASE,
      () => this.#reconcile(),
      (error) => this.logger.warn({ err: error }, 'builds not reconciled'),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.#stop?.();
  }

  async add(build: Build): Promise<void> {
    await this.#index.insert(buildKey(build), build);
    this.#idleRounds = 0;
  }

  remove(build: BuildId): Promise<void> {
    return this.#index.delete([buildKey(build)]);
  }

  /** May briefly include builds that have just ended. */
  all(): Promise<Build[]> {
    return this.#index.list();
  }

  /** Ends a build, unless it has ended already. */
  async end(build: BuildId, state: BuildState, failure?: Failure): Promise<void> {
    const ended = await this.catalog.builds.update(buildKey(build), (current) =>
      current?.state === BuildState.RUNNING ? { ...current, state, failure, endTime: new Date() } : undefined,
    );
    await this.remove(build);
    const fields = {
      site: build.siteId,
      version: build.version,
      state: BuildState[state],
      reason: failure?.reason,
    };
    if (ended) this.logger.info(fields, 'build ended');
  }

  async ofSite(siteId: string): Promise<Build[]> {
    const entries = await this.#index.list(sitePrefix(siteId));
    const builds = await this.catalog.builds.getMany(entries.map(buildKey));
    return [...builds.values()].filter(({ state }) => state === BuildState.RUNNING);
  }

  /** In the build's own trace, so that a stage belongs to it whichever event wakes it. */
  announce({ siteId, version, traceParent }: Build): Promise<void> {
    this.#idleRounds = 0;
    if (!this.config.resident) this.#requestedHere.add(buildKey({ siteId, version }));
    return traced({ name: 'announce build', headers: { traceparent: traceParent } }, () =>
      this.bus.publish(BUILD_EVENTS, { siteId, version }),
    );
  }

  async #reconcile(): Promise<void> {
    if (this.#idleRounds-- > 0) return;
    // An idle replica looks once a lease, for the builds of a replica that has died. Any build ends the rest.
    this.#idleRounds = ROUNDS_PER_LEASE - 1;
    const entries = this.config.resident
      ? await this.#index.list()
      : (await this.#index.getMany([...this.#requestedHere])).values();
    for (const entry of entries) {
      const isOld = Date.now() - entry.createTime!.getTime() > ORPHAN_AFTER_MS;
      if (isOld && !(await this.catalog.builds.get(buildKey(entry)))) await this.remove(entry);
      else await this.announce(entry);
    }
  }
}

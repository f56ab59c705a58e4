import { type Build, BuildState, type Failure } from '@forage/api';
import type { BuildId, BuildRecord, Happening, Outbox } from '@forage/catalog';
import { BUILD_EVENTS, type EventBus, type Logger, traced } from '@forage/platform';
import type { Records } from '../records.ts';

/**
 * Announces unfinished builds again and again. Because of that a lost event only delays a build, and no write needs
 * a transaction or an outbox.
 */
export class RunningBuilds {
  /** Those that this process has announced, until it finds them ended. */
  readonly #watched = new Map<string, BuildId>();

  constructor(
    private readonly records: Records,
    private readonly bus: EventBus,
    private readonly outbox: Outbox,
    private readonly logger: Logger,
  ) {}

  all(): Promise<BuildRecord[]> {
    return this.records.builds.list({ state: BuildState.RUNNING });
  }

  async ofSite(siteId: string): Promise<BuildRecord[]> {
    return (await this.records.builds.list({ siteId })).filter(({ state }) => state === BuildState.RUNNING);
  }

  /** Ends a build, unless it has ended already. */
  async end(build: BuildId, state: BuildState, failure?: Failure): Promise<void> {
    const ended = await this.records.builds.patch(build, (current) =>
      current.state === BuildState.RUNNING
        ? {
            state,
            failure,
            endTime: new Date(),
            ...this.outbox.carrying(current, happeningOf(current, state, failure)),
          }
        : undefined,
    );
    await this.outbox.collect(this.records.builds, ended);
    const fields = {
      site: build.siteId,
      version: build.version,
      state: BuildState[state],
      reason: failure?.reason,
    };
    if (ended) this.logger.info(fields, 'build ended');
  }

  /** In the build's own trace, so that a stage belongs to it whichever event wakes it. */
  announce({ siteId, version, traceParent }: Build): Promise<void> {
    this.#watched.set(`${siteId}/${version}`, { siteId, version });
    return traced({ name: 'announce build', headers: { traceparent: traceParent } }, () =>
      this.bus.publish(BUILD_EVENTS, { siteId, version }),
    );
  }

  async announceWatched(): Promise<void> {
    const watched = [...this.#watched];
    const builds = await this.records.builds.getMany(watched.map(([, id]) => id));
    for (const [index, build] of builds.entries()) {
      if (build?.state === BuildState.RUNNING) await this.announce(build);
      else this.#watched.delete(watched[index][0]);
    }
  }

  /** Takes up the builds that other processes began, since those may have died. */
  async watchAll(): Promise<void> {
    for (const build of await this.all())
      if (!this.#watched.has(`${build.siteId}/${build.version}`)) await this.announce(build);
  }
}

/** Nobody but its caller waits for an unpublished build. */
function happeningOf(
  { siteId, version, options }: Build,
  state: BuildState,
  failure?: Failure,
): Happening | undefined {
  if (options?.unpublished || (state !== BuildState.HELD && state !== BuildState.FAILED)) return undefined;
  return {
    type: state === BuildState.HELD ? 'model.held' : 'build.failed',
    siteId,
    modelVersion: version,
    failure,
  };
}

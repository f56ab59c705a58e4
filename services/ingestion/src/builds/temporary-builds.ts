import {
  type Build,
  BuildState,
  ForageError,
  invalidArgument,
  type KeepBuildRequest,
  TEMPORARY_BUILD_SECONDS,
  toSeconds,
} from '@forage/api';
import type { BuildId } from '@forage/catalog';
import type { Logger } from '@forage/platform';
import type { Records } from '../records.ts';
import type { Retention } from './retention.ts';

const MAX_KEEP_SECONDS = 3600;

/** Drops each temporary build when its client says so, or has stopped asking to keep it. */
export class TemporaryBuilds {
  constructor(
    private readonly records: Records,
    private readonly retention: Retention,
    private readonly isAlone: () => boolean,
    private readonly logger: Logger,
  ) {}

  /** A command that is alone on its data folder knows that every client has gone. */
  async onApplicationBootstrap(): Promise<void> {
    if (!this.isAlone()) return;
    await this.#dropUntil(Infinity).catch((error: unknown) =>
      this.logger.warn({ err: error }, 'temporary builds not dropped'),
    );
  }

  dropExpired(): Promise<void> {
    return this.#dropUntil(Date.now());
  }

  async expireIn({ siteId, version }: BuildId, seconds = TEMPORARY_BUILD_SECONDS): Promise<void> {
    const expiry = { siteId, version, expireTime: new Date(Date.now() + 1000 * seconds) };
    await this.records.buildExpiries.update(expiry, () => expiry);
  }

  async keep(request: KeepBuildRequest): Promise<Build> {
    const seconds = toSeconds(request.duration);
    if (!(seconds >= 0 && seconds <= MAX_KEEP_SECONDS))
      throw invalidArgument('duration', 'INVALID_DURATION', 'Give a duration from zero to an hour.');
    const build = await this.records.requireBuild(request);
    if (!build.options!.temporary) {
      const message = `Version ${build.version} is not temporary; the site's retention decides how long it stays.`;
      throw new ForageError('FAILED_PRECONDITION', 'BUILD_NOT_TEMPORARY', message, 'version');
    }
    if (seconds > 0) {
      await this.expireIn(build, seconds);
      return build;
    }
    await this.retention.drop(build);
    // A stage that is still running may yet write, so such a build is dropped once more.
    await (build.state === BuildState.RUNNING
      ? this.expireIn(build)
      : this.records.buildExpiries.delete([build]));
    return { ...build, state: BuildState.EXPIRED };
  }

  async #dropUntil(timeMs: number): Promise<void> {
    for (const expiry of await this.records.buildExpiries.list()) {
      if (expiry.expireTime!.getTime() > timeMs) continue;
      await this.retention.drop(expiry);
      await this.records.buildExpiries.delete([expiry]);
    }
  }
}

import { type Build, BuildServiceDefinition, TEMPORARY_BUILD_SECONDS, toDuration } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { waitForBuild } from '../build.ts';

/** Several renewals may fail before a build is lost. */
const RENEW_EVERY_MS = (1000 * TEMPORARY_BUILD_SECONDS) / 6;
const CALL_TIMEOUT_MS = 5000;

/** An evaluation's models, one at a time. Forage drops one by itself once nobody renews it, as after a kill. */
export class TemporaryBuilds {
  #current: Promise<Build> | undefined;
  #isClosed = false;

  constructor(
    private readonly forage: Connection,
    private readonly siteId: string,
  ) {}

  /** Builds a model without these photographers, which lasts as long as the work. */
  async use<Result>(excludedUserIds: string[], work: (version: number) => Promise<Result>): Promise<Result> {
    if (this.#isClosed) throw new Error('The evaluation has ended.');
    const options = { unpublished: true, temporary: true, excludedUserIds };
    this.#current = this.forage.to(BuildServiceDefinition).createBuild({ siteId: this.siteId, options });
    const renewal = setInterval(() => void this.#keep(TEMPORARY_BUILD_SECONDS), RENEW_EVERY_MS);
    try {
      return await work((await waitForBuild(this.forage, await this.#current)).version);
    } finally {
      clearInterval(renewal);
      await this.#keep(0);
      this.#current = undefined;
    }
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#keep(0);
  }

  /** A failure costs nothing: the build's own time runs out, or the next call for it reports the cause. */
  async #keep(seconds: number): Promise<void> {
    const { keepBuild } = this.forage.to(BuildServiceDefinition);
    await this.#current
      ?.then(({ siteId, version }) =>
        keepBuild({ siteId, version, duration: toDuration(seconds) }, { timeoutMs: CALL_TIMEOUT_MS }),
      )
      .catch(() => {});
  }
}

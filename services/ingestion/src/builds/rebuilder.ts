import type { Site } from '@forage/api';
import { type Catalog, type Logger, type PlatformConfig, repeat } from '@forage/platform';
import type { IngestionSettings } from '../settings.ts';
import type { Builds } from './builds.ts';
import type { RunningBuilds } from './running-builds.ts';
import type { Turn } from './turn.ts';

const BUSY_ROUND_MS = 250;
const IDLE_ROUND_MS = 3000;

/** On a server, builds the sites whose photos have changed enough, or long enough ago. */
export class Rebuilder {
  #stop: (() => Promise<void>) | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly builds: Builds,
    private readonly running: RunningBuilds,
    private readonly turn: Turn,
    private readonly config: PlatformConfig,
    private readonly settings: IngestionSettings,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.config.resident) return;
    let isBusy = false;
    this.#stop = repeat(
      () => (isBusy ? BUSY_ROUND_MS : IDLE_ROUND_MS),
      async () => (isBusy = await this.#startDueBuilds()),
      (error) => this.logger.warn({ err: error }, 'rebuilds not started'),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.#stop?.();
  }

  /** Tells whether any were due. Changes that arrive during a site's build merge into its next one. */
  async #startDueBuilds(): Promise<boolean> {
    const due = (await this.catalog.sites.list()).filter(this.#isDue);
    if (due.length === 0 || !(await this.turn.take())) return false;
    const running = await this.running.all();
    const building = new Set(running.map(({ siteId }) => siteId));
    const stalestFirst = due
      .filter(({ siteId }) => !building.has(siteId))
      .sort((first, second) => first.staleTime!.getTime() - second.staleTime!.getTime());
    const room = Math.max(0, this.settings.maxConcurrentBuilds - running.length);
    for (const { siteId } of stalestFirst.slice(0, room)) await this.builds.startIf(siteId, this.#isDue);
    return true;
  }

  /** The count does not start a site's first build, which would publish half of its first import. */
  readonly #isDue = ({ pinned, staleTime, servingVersion, unbuiltChangeCount }: Site): boolean =>
    !pinned &&
    staleTime !== undefined &&
    (Date.now() - staleTime.getTime() >= this.settings.rebuildAfterSeconds * 1000 ||
      (servingVersion > 0 && unbuiltChangeCount >= this.settings.rebuildAfterChanges));
}

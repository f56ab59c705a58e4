import type { Site } from '@forage/api';
import { type DocumentOf, Lease, LEASES, type PlatformConfig, type Store } from '@forage/platform';
import type { Records } from '../records.ts';
import type { IngestionSettings } from '../settings.ts';
import type { Builds } from './builds.ts';
import type { RunningBuilds } from './running-builds.ts';

const BUSY_ROUND_MS = 250;
const IDLE_ROUND_MS = 3000;

/** Builds the sites whose photos have changed enough, or long enough ago. */
export class Rebuilder {
  /** One replica at a time starts builds, so that their cap holds across replicas. */
  readonly #lease: Lease<DocumentOf<typeof LEASES>, 'name'>;
  #isBusy = false;

  constructor(
    store: Store,
    private readonly records: Records,
    private readonly builds: Builds,
    private readonly running: RunningBuilds,
    { leaseSeconds }: PlatformConfig,
    private readonly settings: IngestionSettings,
  ) {
    this.#lease = new Lease(store, LEASES, { name: 'rebuilds' }, leaseSeconds);
  }

  readonly pauseMs = (): number => (this.#isBusy ? BUSY_ROUND_MS : IDLE_ROUND_MS);

  async run(): Promise<void> {
    this.#isBusy = await this.#startDueBuilds();
  }

  /** Tells whether any were due. Changes that arrive during a site's build merge into its next one. */
  async #startDueBuilds(): Promise<boolean> {
    const due = (await this.records.sites.list()).filter(this.#isDue);
    if (due.length === 0 || !(await this.#lease.acquire())) return false;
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

import { setTimeout as sleep } from 'node:timers/promises';
import { Erasure, invalidArgument } from '@forage/api';
import {
  type Catalog,
  type Logger,
  photographerHash,
  type PlatformConfig,
  repeat,
  type Sweeps,
  TOMBSTONE_REFRESH_MS,
} from '@forage/platform';
import { type ErasureRecords, siteErasureId } from './erasure-records.ts';
import type { PhotographerEraser } from './photographer-eraser.ts';
import type { SiteEraser } from './site-eraser.ts';

const BUSY_ROUND_MS = 500;
const IDLE_ROUND_MS = 3000;
/** By then every process has read a new tombstone, and the imports that began without it have ended. */
const SETTLE_MS = 1.5 * TOMBSTONE_REFRESH_MS;

/** Begins erasures, and keeps advancing them until nothing is left. */
export class Erasures {
  /** The host of one command leaves other commands' erasures alone. */
  readonly #requestedHere: string[] = [];
  #isBusy = false;
  #stop: (() => Promise<void>) | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly records: ErasureRecords,
    private readonly photographers: PhotographerEraser,
    private readonly sites: SiteEraser,
    private readonly sweeps: Sweeps,
    private readonly config: PlatformConfig,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.#stop = repeat(
      () => (this.#isBusy || !this.config.resident ? BUSY_ROUND_MS : IDLE_ROUND_MS),
      () => this.#advanceAll(),
      (error) => this.logger.warn({ err: error }, 'erasures not advanced'),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.#stop?.();
  }

  /** Resolves once no answer of any service shows the photographer. */
  async erasePhotographer(userId: string): Promise<Erasure> {
    if (!userId) throw invalidArgument('user_id', 'NO_USER', "Give the photographer's id.");
    const hash = photographerHash(userId);
    const sites = (await this.catalog.sitesOfPhotographer(hash)).map(({ siteId }) => ({ siteId }));
    const erasure = await this.#begin(
      Erasure.create({ erasureId: `photographer-${hash}`, photographerHash: hash, sites }),
    );
    await this.catalog.tombstones.add(hash);
    await sleep(SETTLE_MS);
    return erasure;
  }

  async deleteSite(siteId: string): Promise<Erasure> {
    const erasureId = siteErasureId(siteId);
    if (!(await this.records.get(erasureId))) await this.catalog.requireSite(siteId);
    const erasure = await this.#begin(Erasure.create({ erasureId, sites: [{ siteId }] }));
    await this.sites.hide(siteId);
    return erasure;
  }

  async #begin(fields: Erasure): Promise<Erasure> {
    const erasure = { ...fields, createTime: new Date() };
    await this.records.insert(erasure.erasureId, erasure);
    if (!this.config.resident) this.#requestedHere.push(erasure.erasureId);
    return erasure;
  }

  async #advanceAll(): Promise<void> {
    const { resident } = this.config;
    if (!resident && this.#requestedHere.length === 0) return;
    const ids = resident
      ? (await this.records.list()).map(({ erasureId }) => erasureId)
      : this.#requestedHere;
    this.#isBusy = ids.length > 0;
    for (const erasureId of ids) {
      // Another replica may have finished it while this one worked on the one before.
      const erasure = await this.records.get(erasureId);
      if (!erasure) continue;
      if (Date.now() - erasure.createTime!.getTime() < SETTLE_MS) continue;
      const isDone = await (erasure.photographerHash ? this.photographers : this.sites).advance(erasure);
      if (isDone) await this.records.delete([erasure.erasureId]);
    }
    // A sweep's event may have been lost.
    for (const siteId of await this.sweeps.pendingSiteIds()) await this.sweeps.announce(siteId);
  }
}

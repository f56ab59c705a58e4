import type { Catalog } from '../catalog.ts';
import type { Logger } from '../logger.ts';
import { repeat } from '../repeat.ts';
import { TOMBSTONE_REFRESH_MS } from '../tombstones.ts';

/** Keeps the process's mirror of the tombstones fresh. No call is served before it is first read. */
export class TombstoneWatcher {
  #stop: (() => Promise<void>) | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly logger: Logger,
  ) {}

  async onModuleInit(): Promise<void> {
    const refresh = (): Promise<void> => this.catalog.tombstones.refresh();
    await refresh();
    this.#stop = repeat(TOMBSTONE_REFRESH_MS, refresh, (error) =>
      this.logger.debug({ err: error }, 'tombstones not read'),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.#stop?.();
  }
}

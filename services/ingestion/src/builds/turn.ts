import { randomUUID } from 'node:crypto';
import { StageRun } from '@forage/api';
import { type Catalog, Collection, isLeased, type PlatformConfig } from '@forage/platform';

/** Lets one replica at a time start builds in the background, so that their cap holds across replicas. */
export class Turn {
  readonly #leaseId = randomUUID();
  readonly #leases: Collection<StageRun>;

  constructor(
    catalog: Catalog,
    private readonly config: Pick<PlatformConfig, 'leaseSeconds'>,
  ) {
    this.#leases = new Collection(catalog.store, 'turns', StageRun);
  }

  /** Takes or keeps the turn. False while another replica has it. */
  async take(): Promise<boolean> {
    const leaseId = this.#leaseId;
    const leaseExpireTime = new Date(Date.now() + this.config.leaseSeconds * 1000);
    const taken = await this.#leases.update('ingestion', (lease) =>
      isLeased(lease) && lease!.leaseId !== leaseId
        ? undefined
        : StageRun.create({ leaseId, leaseExpireTime }),
    );
    return taken !== undefined;
  }
}

import { Erasure } from '@forage/api';
import { type Catalog, Collection } from '@forage/platform';

/** The unfinished erasures, by id. A record is written first and removed last, so no erasure is ever half done. */
export class ErasureRecords extends Collection<Erasure> {
  readonly #ends: Collection<Erasure>;

  constructor(catalog: Catalog) {
    super(catalog.store, 'erasures', Erasure);
    this.#ends = new Collection(catalog.store, 'erasure_ends', Erasure);
  }

  /** Returns the unfinished erasure of this id, if there is one already. */
  async begin(asked: Erasure): Promise<Erasure> {
    return (await this.update(
      asked.erasureId,
      (current) => current ?? { ...asked, createTime: new Date() },
    ))!;
  }

  /** The erasure as it stands. Undefined once any replica has finished it, even if its id is in use again. */
  async unfinished({ erasureId, createTime }: Erasure): Promise<Erasure | undefined> {
    const current = await this.get(erasureId);
    return current?.createTime!.getTime() === createTime!.getTime() ? current : undefined;
  }

  /** A data folder's log keeps copies of deleted rows until a range is deleted, so every erasure ends with one. */
  async finish({ erasureId }: Erasure): Promise<void> {
    await this.#ends.insert(`${erasureId}/end`, Erasure.create());
    await this.#ends.deleteAll(`${erasureId}/`);
    await this.delete([erasureId]);
  }
}

export function siteErasureId(siteId: string): string {
  return `site-${siteId}`;
}

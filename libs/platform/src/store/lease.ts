import { randomUUID } from 'node:crypto';
import { Collection } from './collection.ts';
import type { Store } from './store.ts';
import { defineTable, type KeyOf, type Table } from './table.ts';

export interface Leased {
  leaseId: string;
  leaseExpireTime: Date | undefined;
}

/** Leases on work that has no document of its own. */
export const LEASES = defineTable({
  name: 'leases',
  fields: { name: '', leaseId: '', leaseExpireTime: undefined as Date | undefined },
  key: ['name'],
});

export function isLeased(document: Leased | undefined): boolean {
  return (document?.leaseExpireTime?.getTime() ?? 0) > Date.now();
}

export function inSeconds(seconds: number): Date {
  return new Date(Date.now() + seconds * 1000);
}

/** One process's claim on a piece of work. It ends unless it is renewed, so a dead process holds nothing up. */
export class Lease<Document extends Leased, KeyField extends keyof Document> {
  readonly #id = randomUUID();
  readonly #documents: Collection<Table<Document, KeyField>>;

  constructor(
    store: Store,
    private readonly table: Table<Document, KeyField>,
    private readonly key: KeyOf<Table<Document, KeyField>>,
    private readonly seconds: number,
  ) {
    this.#documents = new Collection(store, table);
  }

  /**
   * Takes or keeps the lease. False while another process has it.
   * @param fieldsFor What else to write with it. Undefined declines the lease.
   */
  async acquire(
    fieldsFor: (current: Document) => Partial<Document> | undefined = () => ({}),
  ): Promise<boolean> {
    const written = await this.#documents.update(this.key, (stored) => {
      const current = (stored as Document | undefined) ?? this.table.complete(this.key as Partial<Document>);
      const fields = isLeased(current) && current.leaseId !== this.#id ? undefined : fieldsFor(current);
      return (fields && this.#held(current, fields)) as typeof stored;
    });
    return written !== undefined;
  }

  /** Renews it and sets fields, unless another process has taken it over. `leaseExpireTime` may be among them. */
  async renew(fieldsFor: (current: Document) => Partial<Document>): Promise<void> {
    await this.#documents.update(this.key, (stored) => {
      const current = stored as Document | undefined;
      return (
        current?.leaseId === this.#id ? this.#held(current, fieldsFor(current)) : undefined
      ) as typeof stored;
    });
  }

  #held(current: Document, fields: Partial<Document>): Document {
    return { ...current, leaseId: this.#id, leaseExpireTime: inSeconds(this.seconds), ...fields };
  }
}

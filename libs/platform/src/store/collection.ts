import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { PageRequest } from '@forage/api';
import { keyInToken, type Page, pageSizeOf, tokenOfKey } from '../paging.ts';
import type { Fields, Query, Store, Write } from './store.ts';
import { type DocumentOf, type KeyOf, type TableSchema, textOf } from './table.ts';

const BATCH_DOCUMENTS = 2000;

/** Fields of the key or of an index, and the values that they must have. */
export type Where<Table> = Partial<DocumentOf<Table>>;

/** The new document, or undefined to leave it. It is asked again when another writer came first. */
export type Change<Document> = (current: Document | undefined, index: number) => Document | undefined;

/** Runs each write that changes documents, so that it can do something before and after. */
export type AroundWrite = <Result>(count: number, write: () => Promise<Result>) => Promise<Result>;

export interface Scan<Table extends TableSchema> {
  /** Only documents whose key is above this one. */
  after?: KeyOf<Table> | undefined;
  batchSize?: number;
}

type AnyTable = TableSchema & { complete(stored: never): unknown };

/** Reads a table, in the order of its key. */
export class View<Table extends AnyTable> {
  /** @param isVisible Leaves documents out of every answer. */
  constructor(
    protected readonly store: Store,
    protected readonly table: Table,
    private readonly isVisible: (document: DocumentOf<Table>) => boolean = () => true,
  ) {}

  async get(key: KeyOf<Table>): Promise<DocumentOf<Table> | undefined> {
    return (await this.getMany([key]))[0];
  }

  /** In the order of the keys. */
  async getMany(keys: KeyOf<Table>[]): Promise<(DocumentOf<Table> | undefined)[]> {
    if (keys.length === 0) return [];
    return (await this.store.read(this.table, keys)).map((stored) => {
      const document = stored && this.complete(stored);
      return document && this.isVisible(document) ? document : undefined;
    });
  }

  /** In no order, the documents that agree with any of these in all of an index's fields. */
  async lookUp<Field extends keyof DocumentOf<Table> & string>(
    index: Field[],
    values: Pick<DocumentOf<Table>, Field>[],
  ): Promise<DocumentOf<Table>[]> {
    const distinct = new Map(values.map((each) => [textOf(index, each as Fields), each as Fields]));
    return distinct.size === 0
      ? []
      : this.#visible(await this.store.lookUp(this.table, index, [...distinct.values()]));
  }

  /** For more documents than can be held. The embedded store answers at once, so other calls get a turn in between. */
  async *batches(where: Where<Table> = {}, scan: Scan<Table> = {}): AsyncGenerator<DocumentOf<Table>[]> {
    const limit = scan.batchSize ?? BATCH_DOCUMENTS;
    for (let after: Fields | undefined = scan.after; ; await yieldTurn()) {
      const stored = await this.store.find(this.table, { where: where as Query['where'], after, limit });
      if (stored.length > 0) yield this.#visible(stored);
      if (stored.length < limit) return;
      after = stored.at(-1);
    }
  }

  async list(where: Where<Table> = {}, scan?: Scan<Table>): Promise<DocumentOf<Table>[]> {
    const documents: DocumentOf<Table>[] = [];
    for await (const batch of this.batches(where, scan)) documents.push(...batch);
    return documents;
  }

  /** Its token holds the last key, so writes never shift later pages. */
  async page(where: Where<Table>, request: PageRequest): Promise<Page<DocumentOf<Table>>> {
    const size = pageSizeOf(request);
    const after = request.pageToken ? keyInToken(request.pageToken, this.table, where) : undefined;
    const stored = await this.store.find(this.table, {
      where: where as Query['where'],
      after,
      limit: size + 1,
    });
    return {
      items: this.#visible(stored.slice(0, size)),
      nextPageToken: stored.length > size ? tokenOfKey(stored[size - 1], this.table) : '',
    };
  }

  /** Those of hidden documents too. */
  protected async allKeys(where: Where<Table>): Promise<KeyOf<Table>[]> {
    const query = { where: where as Query['where'], keysOnly: true };
    return (await this.store.find(this.table, query)) as Fields[] as KeyOf<Table>[];
  }

  protected complete(stored: Fields): DocumentOf<Table> {
    return this.table.complete(stored as never) as DocumentOf<Table>;
  }

  #visible(stored: Fields[]): DocumentOf<Table>[] {
    return stored.map((fields) => this.complete(fields)).filter(this.isVisible);
  }
}

/** A table as its owner has it. */
export class Collection<Table extends AnyTable> extends View<Table> {
  keys(where: Where<Table>): Promise<KeyOf<Table>[]> {
    return this.allKeys(where);
  }

  /** False when the key is taken. */
  async insert(document: DocumentOf<Table>): Promise<boolean> {
    const [written] = await this.store.write(this.table, [{ document: document as Fields, ifRevision: 0 }]);
    return written;
  }

  /** Passes over the documents whose keys are taken. Keys are distinct. */
  insertMany(documents: DocumentOf<Table>[]): Promise<void> {
    return this.updateMany(documents, (current, index) => (current ? undefined : documents[index]));
  }

  /** Changes one document atomically. Returns what was written, or undefined when the change declined. */
  async update(key: KeyOf<Table>, change: Change<DocumentOf<Table>>): Promise<DocumentOf<Table> | undefined> {
    let written: DocumentOf<Table> | undefined;
    await this.updateMany([key], (current, index) => (written = change(current, index)));
    return written;
  }

  /** Sets some fields of a document that exists, unless `fieldsFor` declines. */
  patch(
    key: KeyOf<Table>,
    fieldsFor: (current: DocumentOf<Table>) => Partial<DocumentOf<Table>> | undefined,
  ): Promise<DocumentOf<Table> | undefined> {
    return this.update(key, (current) => {
      const fields = current && fieldsFor(current);
      return fields && { ...current!, ...fields };
    });
  }

  /** Changes each of some distinct documents atomically. */
  async updateMany(
    keys: KeyOf<Table>[],
    change: Change<DocumentOf<Table>>,
    around: AroundWrite = (_, write) => write(),
  ): Promise<void> {
    for (let pending = [...keys.keys()]; pending.length > 0;) {
      const stored = await this.store.read(
        this.table,
        pending.map((index) => keys[index]),
      );
      const writes: (Write & { index: number })[] = [];
      pending.forEach((index, position) => {
        const current = stored[position];
        const document = change(current && this.complete(current), index) as Fields | undefined;
        if (document) writes.push({ index, document, ifRevision: current?._revision ?? 0 });
      });
      if (writes.length === 0) return;
      const written = await around(writes.length, () => this.store.write(this.table, writes));
      pending = writes.filter((_, position) => !written[position]).map(({ index }) => index);
    }
  }

  async delete(keys: KeyOf<Table>[]): Promise<void> {
    if (keys.length > 0) await this.store.delete(this.table, keys);
  }

  async deleteAll(where: Where<Table>): Promise<void> {
    if (Object.keys(where).length === 0) throw new Error(`Name what to delete from ${this.table.name}.`);
    await this.store.deleteAll(this.table, where as Query['where']);
  }
}

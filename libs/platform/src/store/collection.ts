import { encode, encodeEach, type MessageType } from '@forage/api';
import { type KeyRange, type Row, scanAll, type Store, type Write } from './store.ts';

const SCAN_PAGE_ROWS = 2000;

/** The new value of a row, or undefined to leave it. It is asked again when another writer came first. */
export type Change<Message> = (current: Message | undefined, key: string) => Message | undefined;

/** Runs each write that changes rows, so that it can do something before and after. */
export type AroundWrite = <Result>(rowCount: number, write: () => Promise<Result>) => Promise<Result>;

/** A table of the store whose rows are one type of message. */
export class Collection<Message> {
  constructor(
    private readonly store: Store,
    private readonly table: string,
    private readonly type: MessageType<Message>,
  ) {}

  async get(key: string): Promise<Message | undefined> {
    return (await this.getMany([key])).get(key);
  }

  async getMany(keys: string[]): Promise<Map<string, Message>> {
    return this.#decode(await this.store.read(this.table, keys));
  }

  async page(range: KeyRange): Promise<Map<string, Message>> {
    return this.#decode(await this.store.scan(this.table, range));
  }

  /** For ranges that are too large to hold. */
  async *batches(prefix: string): AsyncGenerator<Message[]> {
    for await (const rows of scanAll(this.store, this.table, prefix, SCAN_PAGE_ROWS)) {
      yield rows.map(({ value }) => this.type.decode(value));
    }
  }

  async list(prefix = ''): Promise<Message[]> {
    const messages: Message[] = [];
    for await (const batch of this.batches(prefix)) messages.push(...batch);
    return messages;
  }

  /** False when the key is taken. */
  async insert(key: string, message: Message): Promise<boolean> {
    const [written] = await this.store.write(this.table, [
      { key, value: encode(this.type, message), ifRevision: 0 },
    ]);
    return written;
  }

  /** Changes one row atomically. Returns what was written, or undefined when the change declined. */
  async update(key: string, change: Change<Message>): Promise<Message | undefined> {
    let written: Message | undefined;
    await this.updateMany([key], (current) => (written = change(current, key)));
    return written;
  }

  /** Changes each of some distinct rows atomically. */
  async updateMany(
    keys: string[],
    change: Change<Message>,
    around: AroundWrite = (_, write) => write(),
  ): Promise<void> {
    while (keys.length > 0) {
      const rows = new Map((await this.store.read(this.table, keys)).map((row) => [row.key, row]));
      const changed: Omit<Write, 'value'>[] = [];
      const messages: Message[] = [];
      for (const key of keys) {
        const row = rows.get(key);
        const next = change(row && this.type.decode(row.value), key);
        if (!next) continue;
        changed.push({ key, ifRevision: row?.revision ?? 0 });
        messages.push(next);
      }
      const values = encodeEach(this.type, messages);
      const writes = changed.map(({ key, ifRevision }, index) => ({ key, ifRevision, value: values[index] }));
      const written =
        writes.length > 0 ? await around(writes.length, () => this.store.write(this.table, writes)) : [];
      keys = writes.filter((_, index) => !written[index]).map(({ key }) => key);
    }
  }

  delete(keys: string[]): Promise<void> {
    return this.store.delete(this.table, keys);
  }

  deleteAll(prefix: string): Promise<void> {
    return this.store.deleteAll(this.table, prefix);
  }

  #decode(rows: Row[]): Map<string, Message> {
    return new Map(rows.map(({ key, value }) => [key, this.type.decode(value)]));
  }
}

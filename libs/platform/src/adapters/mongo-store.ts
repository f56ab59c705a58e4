import { ForageError } from '@forage/api';
import {
  type AnyBulkWriteOperation,
  type Collection,
  type Db,
  MongoBulkWriteError,
  MongoClient,
  ReadConcern,
  type WriteError,
} from 'mongodb';
import { endOfPrefix, type KeyRange, type Row, Store, type Write } from '../store/store.ts';

const DEFAULT_DATABASE = 'forage';
/** The connection string may set each of these otherwise. */
const DEFAULT_OPTIONS = {
  appName: 'forage',
  serverSelectionTimeoutMS: 3000,
  connectTimeoutMS: 5000,
  waitQueueTimeoutMS: 10_000,
  socketTimeoutMS: 20_000,
  maxPoolSize: 20,
};
/** Options that are taken out of the string, so that every read goes to the primary. */
const SECONDARY_READS = /(?<=[?&])(readPreference|readPreferenceTags|maxStalenessSeconds)=[^&]*&?/gi;
/** Few enough that one delete ends well within the socket's timeout. */
const ROWS_PER_DELETE = 10_000;

const DUPLICATE_KEY = 11_000;
const IMMUTABLE_FIELD = 66;

interface StoredRow {
  _id: string;
  revision: number;
  value: Uint8Array;
}

/** The cluster's store: a collection for each table, which needs no index but that of `_id`. */
export class MongoStore extends Store {
  readonly #client: MongoClient;
  readonly #database: Db;
  #connected: Promise<unknown> | undefined;

  constructor(url: string) {
    super();
    const defaults = Object.entries(DEFAULT_OPTIONS).filter(
      ([name]) => !RegExp(`[?&]${name}=`, 'i').test(url),
    );
    const namesDatabase = /^[^/]+\/\/[^/?]+\/[^?]/.test(url);
    try {
      this.#client = new MongoClient(url.replace(SECONDARY_READS, ''), Object.fromEntries(defaults));
      // Whatever the string says: compare-and-set is only sound on data that no failover can take back.
      this.#database = this.#client.db(namesDatabase ? undefined : DEFAULT_DATABASE, {
        writeConcern: { w: 'majority', journal: true },
        readConcern: new ReadConcern('majority'),
        promoteBuffers: true,
      });
    } catch {
      // The driver's message may quote the string, and so the password.
      const message =
        'Correct FORAGE_MONGODB_URL: it must read mongodb://USER:PASSWORD@HOST:PORT/DATABASE, with known options and a percent-encoded password.';
      throw new ForageError('INVALID_ARGUMENT', 'INVALID_CONFIG', message);
    }
  }

  async read(table: string, keys: string[]): Promise<Row[]> {
    if (keys.length === 0) return [];
    return this.#use(table, (rows) =>
      rows
        .find({ _id: { $in: keys } }, { batchSize: keys.length + 1 })
        .map(toRow)
        .toArray(),
    );
  }

  async scan(table: string, { prefix, after = prefix, limit }: KeyRange): Promise<Row[]> {
    // To MongoDB a limit of 0 means all.
    if (limit === 0) return [];
    const range = { _id: { $gt: after, $lt: endOfPrefix(prefix) } };
    return this.#use(table, (rows) =>
      rows
        .find(range, { sort: { _id: 1 }, limit, batchSize: limit + 1 })
        .map(toRow)
        .toArray(),
    );
  }

  async write(table: string, writes: Write[]): Promise<boolean[]> {
    if (writes.length === 0) return [];
    const refusals = await this.#use(table, (rows) =>
      rows.bulkWrite(writes.map(toOperation), { ordered: false }).then(() => [], refusalsIn),
    );
    const written = writes.map(() => true);
    for (const { index } of refusals) written[index] = false;
    return written;
  }

  async delete(table: string, keys: string[]): Promise<void> {
    if (keys.length > 0) await this.#use(table, (rows) => rows.deleteMany({ _id: { $in: keys } }));
  }

  deleteAll(table: string, prefix: string): Promise<void> {
    const end = endOfPrefix(prefix);
    return this.#use(table, async (rows) => {
      for (let from = prefix; from !== end;) {
        const next = await rows.findOne(
          { _id: { $gte: from, $lt: end } },
          { sort: { _id: 1 }, skip: ROWS_PER_DELETE, projection: { _id: 1 } },
        );
        const to = next?._id ?? end;
        await rows.deleteMany({ _id: { $gte: from, $lt: to } });
        from = to;
      }
    });
  }

  async tables(): Promise<string[]> {
    const collections = await this.#explained(() =>
      this.#database.listCollections({ type: 'collection' }, { nameOnly: true }).toArray(),
    );
    return collections.map(({ name }) => name).filter((name) => !name.startsWith('system.'));
  }

  async close(): Promise<void> {
    await this.#connected?.catch(() => {});
    await this.#client.close();
  }

  #use<Result>(table: string, work: (rows: Collection<StoredRow>) => Promise<Result>): Promise<Result> {
    return this.#explained(() => work(this.#database.collection(table)));
  }

  async #explained<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      // The driver reconnects by itself, but only once it has been connected.
      this.#connected ??= this.#client.connect().catch((error: unknown) => {
        this.#connected = undefined;
        throw error;
      });
      await this.#connected;
      return await work();
    } catch (error) {
      // Only the error's name: its message may hold an address, a user or a key.
      const { name, code, codeName } = error as Error & { code?: unknown; codeName?: string };
      const cause = codeName ?? (typeof code === 'number' ? `error ${code}` : name);
      const message = `MongoDB cannot be used (${cause}); check it and FORAGE_MONGODB_URL, and try again.`;
      throw new ForageError('UNAVAILABLE', 'STORE_UNAVAILABLE', message);
    }
  }
}

function toRow({ _id, revision, value }: StoredRow): Row {
  return { key: _id, revision, value };
}

/**
 * A bulk write only counts the updates that matched, yet names each operation that failed. So an update that
 * matches nothing is made to fail: it becomes an insert that changes `_id`, which MongoDB refuses.
 */
function toOperation({ key, value, ifRevision }: Write): AnyBulkWriteOperation<StoredRow> {
  if (ifRevision === 0) return { insertOne: { document: { _id: key, revision: 1, value } } };
  return {
    updateOne: {
      filter: { _id: key, revision: ifRevision },
      update: { $set: { revision: ifRevision + 1, value }, $setOnInsert: { _id: `${key}!` } },
      upsert: true,
    },
  };
}

/** The writes that lost their comparison. Any other failure, even beside those, fails the whole call. */
function refusalsIn(error: unknown): WriteError[] {
  const isRefusal = ({ code }: { code?: unknown }): boolean =>
    code === DUPLICATE_KEY || code === IMMUTABLE_FIELD;
  if (!(error instanceof MongoBulkWriteError) || !isRefusal(error) || error.result.getWriteConcernError())
    throw error;
  const failures = error.result.getWriteErrors();
  if (!failures.every(isRefusal)) throw error;
  return failures;
}

import { ForageError } from '@forage/api';
import {
  type AnyBulkWriteOperation,
  type Collection,
  type Db,
  type Document,
  type ObjectId,
  type MongoServerError,
  MongoBulkWriteError,
  MongoClient,
  ReadConcern,
  type WriteError,
} from 'mongodb';
import { type Fields, type Query, Store, type Stored, type Write } from '../store/store.ts';
import { indexedFields, isDefault, type TableSchema, textOf } from '../store/table.ts';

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
const DOCUMENTS_PER_DELETE = 10_000;

const NAMESPACE_EXISTS = 48;
const IMMUTABLE_FIELD = 66;
const DUPLICATE_KEY = 11_000;

/** Refuses what this adapter did not write, such as the rows of an older format. */
const VALIDATOR = { _revision: { $exists: true } };

/** The cluster's store: a collection for each table. A document's `_id` is its key. */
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
        ignoreUndefined: true,
      });
    } catch {
      // The driver's message may quote the string, and so the password.
      const message =
        'Correct FORAGE_MONGODB_URL: it must read mongodb://USER:PASSWORD@HOST:PORT/DATABASE, with known options and a percent-encoded password.';
      throw new ForageError('INVALID_ARGUMENT', 'INVALID_CONFIG', message);
    }
  }

  declare(tables: TableSchema[]): Promise<void> {
    return this.withDatabase(async (database) => {
      const existing = await database.listCollections({}, { nameOnly: true }).toArray();
      for (const { name, key, indexes } of tables) {
        if (!existing.some((collection) => collection.name === name)) {
          await database.createCollection(name, { validator: VALIDATOR }).catch((error: MongoServerError) => {
            if (error.code !== NAMESPACE_EXISTS) throw error;
          });
        }
        await database
          .collection(name)
          .createIndexes([key, ...indexes].map((fields) => ({ key: ascending(fields) })));
      }
    });
  }

  /** Spreads the large tables over a sharded cluster, each in ranges of its key. Returns their names. */
  shard(tables: TableSchema[]): Promise<string[]> {
    const sharded = tables.filter(({ isSharded }) => isSharded);
    return this.withDatabase(async (database) => {
      for (const { name, key } of sharded)
        await database
          .admin()
          .command({ shardCollection: `${database.databaseName}.${name}`, key: ascending(key) });
      return sharded.map(({ name }) => name);
    });
  }

  async read(table: TableSchema, keys: Fields[]): Promise<(Stored | undefined)[]> {
    const found = await this.#use(table, (collection) =>
      collection
        .find<Stored>(withKeys(table, keys), { batchSize: keys.length + 1, projection: { _id: 0 } })
        .toArray(),
    );
    const byKey = new Map(found.map((document) => [textOf(table.key, document), document]));
    return keys.map((key) => byKey.get(textOf(table.key, key)));
  }

  async lookUp(table: TableSchema, index: string[], values: Fields[]): Promise<Stored[]> {
    // One scan of the index for every combination of the values is far quicker than a branch of `$or` for each.
    const filter = Object.fromEntries(index.map((field) => [field, anyOf(field, values)]));
    const found = await this.#use(table, (collection) =>
      collection
        .find<Stored>(filter, {
          hint: ascending(index),
          batchSize: values.length + 1,
          projection: { _id: 0 },
        })
        .toArray(),
    );
    if (found.length === 0) return found;
    const wanted = new Set(values.map((each) => textOf(index, each)));
    return found.filter((document) => wanted.has(textOf(index, document)));
  }

  async find(table: TableSchema, { where, after, limit, keysOnly }: Query): Promise<Stored[]> {
    const free = table.key.filter((field) => !(field in where));
    if (after && free.length === 0) return [];
    return this.#use(table, (collection) =>
      collection
        .find<Stored>(after ? { ...where, ...above(free, after) } : where, {
          sort: ascending(table.key),
          projection: { _id: 0, ...(keysOnly && ascending(table.key)) },
          limit,
          batchSize: limit && limit + 1,
        })
        .toArray(),
    );
  }

  async write(table: TableSchema, writes: Write[]): Promise<boolean[]> {
    const operations = writes.map(operationFor(table));
    const refusals = await this.#use(table, (collection) =>
      collection.bulkWrite(operations, { ordered: false }).then(() => [], refusalsIn),
    );
    const written = writes.map(() => true);
    for (const { index } of refusals) written[index] = false;
    return written;
  }

  async delete(table: TableSchema, keys: Fields[]): Promise<void> {
    for (let start = 0; start < keys.length; start += DOCUMENTS_PER_DELETE) {
      const filter = withKeys(table, keys.slice(start, start + DOCUMENTS_PER_DELETE));
      await this.#use(table, (collection) => collection.deleteMany(filter));
    }
  }

  async deleteAll(table: TableSchema, where: Query['where']): Promise<void> {
    const query = { where, limit: DOCUMENTS_PER_DELETE, keysOnly: true };
    for (let keys; (keys = await this.find(table, query)).length > 0;) await this.delete(table, keys);
  }

  /** Only an administrator can shorten the oplog. */
  async purge(): Promise<void> {}

  async close(): Promise<void> {
    await this.#connected?.catch(() => {});
    await this.#client.close();
  }

  #use<Result>({ name }: TableSchema, work: (collection: Collection) => Promise<Result>): Promise<Result> {
    return this.withDatabase((database) => work(database.collection(name)));
  }

  /** For what is not a table's business, such as a migration. */
  async withDatabase<Result>(work: (database: Db) => Promise<Result>): Promise<Result> {
    try {
      // The driver reconnects by itself, but only once it has been connected.
      this.#connected ??= this.#client.connect().catch((error: unknown) => {
        this.#connected = undefined;
        throw error;
      });
      await this.#connected;
      return await work(this.#database);
    } catch (error) {
      // Only the error's name: its message may hold an address, a user or a key.
      const { name, code, codeName } = error as Error & { code?: unknown; codeName?: string };
      const cause = codeName ?? (typeof code === 'number' ? `error ${code}` : name);
      const message = `MongoDB cannot be used (${cause}); check it and FORAGE_MONGODB_URL, and try again.`;
      throw new ForageError('UNAVAILABLE', 'STORE_UNAVAILABLE', message);
    }
  }
}

function ascending(fields: string[]): Record<string, 1> {
  return Object.fromEntries(fields.map((field) => [field, 1]));
}

function keyOf({ key }: TableSchema, document: Fields): Fields {
  const fields: Fields = {};
  for (const field of key) fields[field] = document[field];
  return fields;
}

/** The driver's types take any `_id` for an ObjectId. */
function idOf(table: TableSchema, document: Fields): ObjectId {
  return (table.key.length === 1 ? document[table.key[0]] : keyOf(table, document)) as ObjectId;
}

/** The key's first field tells a router which shards to ask. */
function withKeys(table: TableSchema, keys: Fields[]): Document {
  const [first] = table.key;
  return {
    _id: { $in: keys.map((key) => idOf(table, key)) },
    [first]: anyOf(first, keys),
  };
}

function anyOf(field: string, documents: Fields[]): Document {
  return { $in: [...new Set(documents.map((document) => document[field]))] };
}

function above([first, ...rest]: string[], key: Fields): Document {
  const greater = { [first]: { $gt: key[first] } };
  return rest.length === 0 ? greater : { [first]: { $gte: key[first] }, $or: [greater, above(rest, key)] };
}

/**
 * A bulk write only counts the updates that matched, yet names each operation that failed. So an update that
 * matches nothing is made to fail: it becomes an insert that changes `_id`, which MongoDB refuses.
 */
function operationFor(table: TableSchema): (write: Write) => AnyBulkWriteOperation {
  const always = [...indexedFields(table), table.blob];
  const fields = Object.keys(table.defaults);
  return ({ document, ifRevision }) => {
    const _id = idOf(table, document);
    const [$set, $unset]: Fields[] = [{}, {}];
    for (const field of fields) {
      if (always.includes(field) || !isDefault(document[field], table.defaults[field]))
        $set[field] = document[field];
      else if (ifRevision > 0) $unset[field] = true;
    }
    $set._revision = ifRevision + 1;
    if (ifRevision === 0) return { insertOne: { document: Object.assign($set, { _id }) } };
    const filter = { _id, ...keyOf(table, document), _revision: ifRevision };
    const update: Document = { $set, $unset, $setOnInsert: { _id: null } };
    return { updateOne: { filter, update, upsert: true } };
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

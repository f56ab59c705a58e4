import { randomUUID } from 'node:crypto';
import type { MongoStore } from '@forage/platform/adapters';
import { ALL_TABLES } from '../tables/all.ts';
import type { Format1Rows } from './rows.ts';

const ASIDE = 'format_1.';

/**
 * Processes of release 0.1.0 may still run. To them a collection that is set aside looks empty, and its successor's
 * validator refuses their writes. So a record that confirms a write goes before the rest of that write, and
 * whatever they would delete goes before that whose absence makes them delete it.
 */
const TABLES_IN_ORDER =
  `erasures erasure_ends photo_images sweeps thumbnails image_concepts image_patches image_uses
  stage_runs manifests artifact_chunks running_builds builds turns photos presences tombstones dead_letters
  resolved_dead_letters deleted_sites guides sites way_chunks`.split(/\s+/);

/**
 * A planner of release 0.1.0 would forget its sites or their guides if it found none. While it cannot decode this
 * document in either collection, it goes on from memory.
 */
const UNREADABLE = { _id: '~upgrading', _revision: 0 };

type Marker = typeof UNREADABLE;

interface StoredRow {
  _id: string;
  value: Uint8Array;
}

export function mongoRows(store: MongoStore): Format1Rows {
  const successorOf = (name: string): typeof ALL_TABLES => ALL_TABLES.filter((table) => table.name === name);
  const setAsideNames = (prefix: string): Promise<string[]> =>
    store.withDatabase(async (database) =>
      (await database.listCollections({}, { nameOnly: true }).toArray())
        .map(({ name }) => name)
        .filter((name) => name.startsWith(prefix)),
    );
  /** Those of these collections that release 0.1.0 made. A restore may make one of ours without its validator. */
  const ofFormat1 = (names: string[]): Promise<string[]> =>
    store.withDatabase(async (database) => {
      const found: string[] = [];
      const filter = { name: { $in: names }, 'options.validator': { $exists: false } };
      for (const { name } of await database.listCollections(filter).toArray())
        if (
          (await database.collection<Marker>(name).findOne({ _id: { $ne: UNREADABLE._id } }))?._revision ===
          undefined
        )
          found.push(name);
      return found;
    });
  const markUnreadable = (name: string): Promise<unknown> =>
    store.withDatabase((database) =>
      database.collection<Marker>(name).replaceOne(UNREADABLE, UNREADABLE, { upsert: true }),
    );

  return {
    async exist() {
      // An empty collection proves nothing: a restore may be about to fill it.
      for (const name of await ofFormat1(TABLES_IN_ORDER.filter((each) => successorOf(each).length > 0)))
        if ((await store.withDatabase((database) => database.collection(name).findOne()))?.value) return true;
      return (await setAsideNames(ASIDE)).length > 0;
    },
    async setAside() {
      for (const name of TABLES_IN_ORDER) {
        if (name === 'guides') await markUnreadable('sites');
        if (name === 'sites') await markUnreadable('guides');
        await store.declare(successorOf(name));
        // A write between the two steps makes the collection anew, so there may be several to set aside.
        while ((await ofFormat1([name])).length > 0) {
          await store.withDatabase((database) =>
            database.renameCollection(name, `${ASIDE}${name}.${randomUUID()}`),
          );
          await store.declare(successorOf(name));
        }
        // Finding no site, release 0.1.0 would acknowledge a photo as outside all, and a deletion as done.
        if (name === 'sites') await markUnreadable('sites');
      }
    },
    async count() {
      const names = await setAsideNames(ASIDE);
      const counts = await store.withDatabase((database) =>
        Promise.all(names.map((name) => database.collection(name).estimatedDocumentCount())),
      );
      return counts.reduce((sum, count) => sum + count, 0);
    },
    async moveSome(table, limit, copy) {
      for (const name of await setAsideNames(`${ASIDE}${table}.`)) {
        const rows = await store.withDatabase((database) =>
          database
            .collection<StoredRow>(name)
            .find({ value: { $exists: true } }, { sort: { _id: 1 }, limit })
            .toArray(),
        );
        if (rows.length === 0) continue;
        await copy(rows.map(({ _id, value }) => ({ key: _id, value })));
        await store.withDatabase((database) =>
          database.collection<StoredRow>(name).deleteMany({ _id: { $lte: rows.at(-1)!._id } }),
        );
        return rows.length;
      }
      return 0;
    },
    async drop() {
      for (const name of ['sites', 'guides'])
        await store.withDatabase((database) => database.collection<Marker>(name).deleteOne(UNREADABLE));
      for (const name of await setAsideNames(ASIDE))
        await store.withDatabase((database) => database.dropCollection(name));
    },
  };
}

// Moves what release 0.1.0 stored into today's tables. Nothing outside this folder knows that format.
import { setTimeout as sleep } from 'node:timers/promises';
import { Lease, LEASES, type PlatformConfig, type Store } from '@forage/platform';
import type { MongoStore, SqliteStore } from '@forage/platform/adapters';
import { ALL_TABLES } from '../tables/all.ts';
import { mongoRows } from './mongo-rows.ts';
import type { Format1Rows } from './rows.ts';
import { sqliteRows } from './sqlite-rows.ts';

const WAIT_MS = 250;
const REPORT_EVERY_MS = 2000;

export interface MigrationOptions extends Pick<PlatformConfig, 'mongodbUrl' | 'leaseSeconds'> {
  onProgress: (line: string) => void;
}

/**
 * One process migrates, and the others wait for it. Rows are deleted only once they are copied, and nothing is served
 * until the last has gone, so whoever comes after a kill just goes on.
 */
export async function migrateFormat1(
  store: Store,
  { mongodbUrl, leaseSeconds, onProgress }: MigrationOptions,
): Promise<void> {
  const rows = mongodbUrl ? mongoRows(store as MongoStore) : sqliteRows(store as SqliteStore);
  if (!(await rows.exist())) return;
  onProgress('Upgrading the stored data to format 2.');
  await store.declare([LEASES]);
  const lease = new Lease(store, LEASES, { name: 'migration' }, leaseSeconds);
  while (await rows.exist()) {
    const holdsLease = (): Promise<boolean> => lease.acquire();
    if (!(await holdsLease())) await sleep(WAIT_MS);
    else if (await rows.exist()) await moveAll(store, rows, holdsLease, onProgress);
  }
  onProgress('The stored data is upgraded.');
}

async function moveAll(
  store: Store,
  rows: Format1Rows,
  holdsLease: () => Promise<boolean>,
  onProgress: MigrationOptions['onProgress'],
): Promise<void> {
  const { conversions } = await import('./convert.ts');
  await rows.setAside();
  await store.declare(ALL_TABLES);
  const total = await rows.count();
  let movedCount = 0;
  let reportedMs = Date.now();
  for (const conversion of conversions(store)) {
    for (let count = 1; count > 0; movedCount += count) {
      if (!(await holdsLease())) return;
      count = await rows.moveSome(conversion.from, conversion.rowsAtOnce, (some) => conversion.copy(some));
      if (Date.now() - reportedMs < REPORT_EVERY_MS) continue;
      reportedMs = Date.now();
      onProgress(
        `Upgrading the stored data: ${Math.floor((100 * movedCount) / total)}%, at ${conversion.from}.`,
      );
    }
  }
  await rows.drop();
  await store.purge([]);
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { InProcessBus } from '../src/adapters/in-process-bus.ts';
import { SqliteStore } from '../src/adapters/sqlite/sqlite-store.ts';
import { busContract } from './contracts/bus-contract.ts';
import { storeContract } from './contracts/store-contract.ts';
import { busServices, newFolder } from './support.ts';

describe('the SQLite store', () => {
  const folder = newFolder();
  storeContract(async () => new SqliteStore(folder));

  test('a file that is no database is named, not overwritten', () => {
    const damaged = newFolder();
    writeFileSync(join(damaged, 'forage.sqlite'), 'x'.repeat(5000));
    expect(() => new SqliteStore(damaged)).toThrow(`"${damaged}" cannot be used (file is not a database)`);
  });
});

describe('the in-process bus', () => {
  busContract(async () => new InProcessBus(busServices()));
});

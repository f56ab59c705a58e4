import { LEASES, type TableSchema } from '@forage/platform';
import * as ingestion from './ingestion.ts';
import * as places from './places.ts';
import * as vision from './vision.ts';
import * as work from './work.ts';

export const TABLES_BY_OWNER: Record<string, Record<string, TableSchema>> = {
  ingestion,
  vision,
  places,
  catalog: { ...work, LEASES },
};

export const ALL_TABLES: TableSchema[] = Object.values(TABLES_BY_OWNER).flatMap((tables) =>
  Object.values(tables),
);

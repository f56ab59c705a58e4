import { LEASES, type TableSchema } from '@forage/platform';
import * as ingestion from './ingestion.ts';
import * as places from './places.ts';
import * as vision from './vision.ts';
import * as work from './work.ts';

export const ALL_TABLES: TableSchema[] = Object.values({
  ...ingestion,
  ...vision,
  ...places,
  ...work,
  LEASES,
});

import { Outbox } from '@forage/catalog';
import { openTestCatalog } from '../../../libs/catalog/test/support.ts';
import { Records } from '../src/records.ts';

export const PATIENCE = { timeout: 30_000 };

export async function openRecords() {
  const opened = await openTestCatalog();
  return {
    ...opened,
    outbox: new Outbox(opened.store, true),
    records: new Records(opened.store, opened.catalog),
  };
}

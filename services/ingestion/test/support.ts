import { openTestCatalog } from '../../../libs/catalog/test/support.ts';
import { Records } from '../src/records.ts';

export const PATIENCE = { timeout: 30_000 };

export async function openRecords() {
  const opened = await openTestCatalog();
  return { ...opened, records: new Records(opened.store, opened.catalog) };
}

export * from './backup-tables.ts';
export { invalidBackup } from './batches.ts';
export * from './export-page.ts';
export * from './restore-batch.ts';

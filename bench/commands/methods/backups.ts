import {
  BackupServiceDefinition as Backups,
  ErasureServiceDefinition as Erasures,
  ImageRestoreServiceDefinition as ImageRestores,
  pages,
  PlaceRestoreServiceDefinition as PlaceRestores,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { SITE_ID as siteId } from '../inputs.ts';
import { type Copy, type MethodInputs, type MethodStep, ofSite, step } from './step.ts';

/** Without its model, so that no build begins when its restore finishes. */
export async function copyOfSite(forage: Connection): Promise<Copy> {
  const renamed = (json: Buffer): Buffer => Buffer.from(json.toString().replaceAll(`"${siteId}"`, '"copy"'));
  const copy: Copy = { manifest: undefined, batches: {} };
  for await (const { batch, manifest } of pages(({ pageToken }) =>
    forage.to(Backups).exportSite({ siteId, pageToken }),
  )) {
    if (batch && ['photos', 'photo_images', 'guides'].includes(batch.table))
      copy.batches[batch.owner] ??= { ...batch, documents: renamed(batch.documents) };
    if (!manifest) continue;
    const records = { ...(JSON.parse(manifest.records.toString()) as object), build: undefined };
    copy.manifest = {
      ...manifest,
      siteId: 'copy',
      backupId: 'copy',
      records: Buffer.from(JSON.stringify(records)),
    };
  }
  copy.batches.places ??= {
    ...copy.batches.ingestion!,
    table: 'guides',
    documents: Buffer.from('[{"siteId":"copy"}]'),
  };
  return copy;
}

const ofCopy = ({ copy }: MethodInputs): object => ({ siteId: 'copy', manifest: copy.manifest });
const batchFor =
  (owner: string) =>
  ({ copy }: MethodInputs): object => ({ siteId: 'copy', backupId: 'copy', batch: copy.batches[owner] });

export const RESTORING: MethodStep[] = [
  step(Backups, 'exportSite', ofSite, { given: 'its first page' }),
  step(Backups, 'startRestore', ofCopy, { isOnce: true }),
  step(Backups, 'restoreBatch', batchFor('ingestion'), { given: '1,000 photos', isOnce: true }),
  step(ImageRestores, 'restoreBatch', batchFor('vision'), { given: 'links to images', isOnce: true }),
  step(PlaceRestores, 'restoreBatch', batchFor('places'), { given: 'a guide', isOnce: true }),
  step(Backups, 'finishRestore', ofCopy, { given: 'without a model', isOnce: true }),
  step(Erasures, 'deleteSite', () => ({ siteId: 'copy' }), { given: 'that copy', isOnce: true }),
];

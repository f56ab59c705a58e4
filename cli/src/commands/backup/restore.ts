import {
  BackupServiceDefinition,
  BuildServiceDefinition,
  FinishRestoreResponse,
  ForageError,
  ImageRestoreServiceDefinition,
  PlaceRestoreServiceDefinition,
  type RestoreBatchRequest,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { GlobalOptions } from '../../connect.ts';
import { percent, print, printable, printJson } from '../../terminal/output.ts';
import { Progress } from '../../terminal/progress.ts';
import { waitForBuild } from '../build.ts';
import { deleteSiteAndWait } from '../erase.ts';
import type { Backup } from './backup-file.ts';
import { Contents } from './contents.ts';

export type RestoreOptions = GlobalOptions & { replace?: boolean; check?: boolean };

export function describe(backup: Backup, { json }: RestoreOptions): Promise<void> {
  const { siteId, createTime } = backup.manifest;
  const contents = contentsOf(backup);
  const line = `A whole backup of ${siteId}, made ${createTime?.toISOString()}: ${contents.text()}.`;
  return print(json ? JSON.stringify(contents) : printable(line));
}

export async function restore(
  forage: Connection,
  backup: Backup,
  { replace, json }: RestoreOptions,
): Promise<void> {
  const { manifest, batches } = backup;
  const { siteId, backupId } = manifest;
  const backups = forage.to(BackupServiceDefinition);
  const owners: Record<string, (request: RestoreBatchRequest) => Promise<unknown>> = {
    ingestion: backups.restoreBatch,
    vision: forage.to(ImageRestoreServiceDefinition).restoreBatch,
    places: forage.to(PlaceRestoreServiceDefinition).restoreBatch,
  };
  if (replace) {
    await backups.startRestore({ siteId, manifest, validateOnly: true });
    await deleteSiteAndWait(forage, siteId).catch((error: unknown) => {
      if (ForageError.from(error).reason !== 'SITE_NOT_FOUND') throw error;
    });
  }
  await backups.startRestore({ siteId, manifest }).catch((error: unknown) => {
    if (ForageError.from(error).reason !== 'SITE_EXISTS') throw error;
    throw new ForageError(
      'ALREADY_EXISTS',
      'SITE_EXISTS',
      `Site "${siteId}" exists already; add --replace to delete it first.`,
    );
  });

  const progress = new Progress();
  for (const [index, entry] of batches.entries()) {
    progress.update(`Restoring ${siteId}: ${percent(index / batches.length)}`);
    const batch = await entry.read();
    await owners[batch.owner]({ siteId, backupId, batch });
  }
  progress.clear();

  const finished = await backups.finishRestore({ siteId, manifest });
  const version = finished.rebuiltVersion;
  if (version) {
    progress.log(
      'The model in the backup holds an erased photographer, or a newer build has begun. Building one anew.',
    );
    await waitForBuild(forage, await forage.to(BuildServiceDefinition).getBuild({ siteId, version }));
  }
  if (json) return printJson(FinishRestoreResponse, finished);
  await print(
    `Restored ${siteId}${version ? `, and built version ${version}` : `: ${contentsOf(backup).text()}`}.`,
  );
}

function contentsOf({ manifest, batches }: Backup): Contents {
  const contents = new Contents();
  contents.add({ manifest });
  for (const batch of batches) contents.add({ batch });
  return contents;
}

import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BackupServiceDefinition,
  type ExportSiteResponse,
  ForageError,
  invalidArgument,
  listAll,
  pages,
  SiteServiceDefinition,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { GlobalOptions } from '../../connect.ts';
import { counted, print } from '../../terminal/output.ts';
import { Progress } from '../../terminal/progress.ts';
import { writeBackupFile } from './backup-file.ts';
import { Contents } from './contents.ts';

export type BackupOptions = GlobalOptions & { site?: string; keep?: number };

/** Before each further attempt at a site that a new map or an erasure has overtaken. */
const RETRY_PAUSES_MS = [500, 5000, 30_000];
/** SITE.20270501T093000Z.forage-backup. No site id has a dot. */
const DATED_NAME = /^([^.]+)\.\d{8}T\d{6}Z\.forage-backup$/;

export async function backUp(
  forage: Connection,
  path: string,
  { site, keep, json }: BackupOptions,
): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (site !== undefined)
    return backUpSite(forage, site, found?.isDirectory() ? datedFile(path, site) : path, json);
  if (found && !found.isDirectory())
    throw invalidArgument(
      'path',
      'NOT_A_FOLDER',
      `${path} is a file; give a folder, or one site with --site.`,
    );
  await mkdir(path, { recursive: true });
  const failed: string[] = [];
  for (const { siteId } of await listAll(forage.to(SiteServiceDefinition).listSites, (page) => page.sites)) {
    try {
      await backUpSite(forage, siteId, datedFile(path, siteId), json);
      if (keep) await prune(path, siteId, keep);
    } catch (error) {
      if (!(error instanceof ForageError)) throw error;
      if (error.reason === 'SITE_NOT_FOUND') continue;
      new Progress().log(`${siteId}: ${error.message} [${error.reason}]`);
      failed.push(siteId);
    }
  }
  if (failed.length === 0) return;
  const message = `${counted(failed.length, 'site')} got no backup: ${failed.join(', ')}.`;
  throw new ForageError('ABORTED', 'BACKUPS_MISSING', message);
}

async function backUpSite(
  forage: Connection,
  siteId: string,
  file: string,
  json = false,
  attempt = 0,
): Promise<void> {
  const progress = new Progress();
  const contents = new Contents();
  async function* exported(): AsyncGenerator<ExportSiteResponse> {
    const { exportSite } = forage.to(BackupServiceDefinition);
    for await (const page of pages(({ pageToken }) => exportSite({ siteId, pageToken }))) {
      contents.add(page);
      progress.update(`Backing up ${siteId}: ${contents.text()}`);
      yield page;
    }
  }
  try {
    const sizeBytes = await writeBackupFile(file, exported()).finally(() => progress.clear());
    const line = `Wrote ${siteId} to ${file}: ${contents.text()}, ${(sizeBytes / 1e6).toFixed(1)} MB.`;
    await print(json ? JSON.stringify({ ...contents.toJSON(), file, sizeBytes }) : line);
  } catch (error) {
    if (ForageError.from(error).reason !== 'EXPORT_OVERTAKEN' || attempt === RETRY_PAUSES_MS.length)
      throw error;
    await sleep(RETRY_PAUSES_MS[attempt]);
    return backUpSite(forage, siteId, file, json, attempt + 1);
  }
}

function datedFile(folder: string, siteId: string): string {
  const time = new Date().toISOString().replaceAll(/[-:]|\.\d+/g, '');
  return join(folder, `${siteId}.${time}.forage-backup`);
}

async function prune(folder: string, siteId: string, keep: number): Promise<void> {
  const names = (await readdir(folder)).filter((name) => DATED_NAME.exec(name)?.[1] === siteId);
  for (const name of names.sort().slice(0, -keep)) await rm(join(folder, name));
}

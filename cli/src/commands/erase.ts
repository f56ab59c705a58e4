import { setTimeout as sleep } from 'node:timers/promises';
import {
  DeletePhotoResponse,
  Erasure,
  ErasureServiceDefinition,
  FeedServiceDefinition,
  ForageError,
  listAll,
  type SiteErasure,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected, type GlobalOptions } from '../connect.ts';
import { siteOption } from '../option-values.ts';
import { counted, print, printable, printJson } from '../terminal/output.ts';
import { FORAGE } from '../terminal/program-name.ts';
import { Progress } from '../terminal/progress.ts';
import { formatTable } from '../terminal/table.ts';
import { allSites } from './sites.ts';

const POLL_EVERY_MS = 50;
const UNFINISHED = 'Stopped before everything was removed; run the same command again to finish.';
const YES = ['--yes', 'confirm: this cannot be undone'] as const;

type Confirmed = GlobalOptions & { yes?: boolean };

export function addEraseCommands(program: Command): void {
  program
    .command('erase')
    .description('remove a photographer from every site and model, and refuse their photos from now on')
    .requiredOption('--user <id>', 'the photographer')
    .option('--source <name>', 'only the photographer of this source')
    .option('--site <id...>', 'only at these sites and those that overlap them')
    .option('--yes', 'erase, which cannot be undone; without it, show where the id is')
    .action(connected(erasePhotographer, UNFINISHED));

  program
    .command('delete-photo')
    .description('delete single photos, with their images')
    .requiredOption('--photo <id...>', 'the photos')
    .addOption(siteOption())
    .option('--source <name>', "only this source's")
    .option('--user <id>', "only this photographer's")
    .option(...YES)
    .action(connected(deletePhotos, UNFINISHED));

  program
    .command('delete-site')
    .description('delete a site with its photos and models')
    .addOption(siteOption().makeOptionMandatory())
    .option(...YES)
    .action(connected(deleteSite, UNFINISHED));
}

async function erasePhotographer(
  forage: Connection,
  { user, source, site, yes, json }: Confirmed & { user: string; source?: string; site?: string[] },
): Promise<void> {
  const sites = await allSites(forage);
  if (sites.length === 0) {
    const message = 'There are no sites here to erase from; give the right --data or --server.';
    throw new ForageError('FAILED_PRECONDITION', 'NO_SITES', message);
  }
  const erasures = forage.to(ErasureServiceDefinition);
  const request = { userId: user, source, siteIds: site };
  const found = await erasures.erasePhotographer({ ...request, validateOnly: true });
  const isAmbiguous = new Set(found.sites.map((each) => each.source)).size > 1;
  if (!yes || isAmbiguous) await (json ? printJson(Erasure, found) : print(whereItIs(found, isAmbiguous)));
  requireConfirmation(
    yes,
    isAmbiguous ? ', with --source or --site' : found.sites.length > 1 ? ', or narrow it with --site' : '',
  );

  // The service refuses an id that several sources hold.
  const erasure = await erasures.erasePhotographer({ ...request, validateOnly: false });
  await waitFor(forage, ({ photographerHash }) => photographerHash === erasure.photographerHash);
  if (json) return printJson(Erasure, erasure);
  const scope = erasure.source ? `in source "${erasure.source}"` : 'in any source';
  await print(
    erasure.sites.length > 0
      ? `Erased the photographer from ${counted(erasure.sites.length, 'site')}: ${listed(erasure.sites)}.`
      : `No ${site || source ? 'such ' : ''}site has a photo by that id. Photos with it ${scope} will be refused from now on.`,
  );
  if (erasure.keptSites.length > 0) await print(`The same id is kept at ${listed(erasure.keptSites)}.`);
  for (const { siteId, servingVersion } of await allSites(forage)) {
    if (servingVersion > 0 || !sites.some((before) => before.siteId === siteId && before.servingVersion > 0))
      continue;
    await print(`${siteId} could not be rebuilt without them and is withdrawn; see "${FORAGE} status".`);
  }
}

function whereItIs({ sites, keptSites }: Erasure, isAmbiguous: boolean): string {
  if (sites.length + keptSites.length === 0) return 'No site has a photo by that id.';
  return formatTable(
    [...sites, ...keptSites],
    [
      { heading: 'Site', cell: ({ siteId }) => siteId },
      { heading: 'Source', cell: ({ source }) => source },
      { heading: 'Photos', cell: ({ photoCount }) => photoCount, alignRight: true },
      { heading: '', cell: (each) => (isAmbiguous ? '' : sites.includes(each) ? 'to be erased' : 'kept') },
    ],
  );
}

function listed(sites: SiteErasure[]): string {
  return sites.map(({ siteId, photoCount }) => `${siteId} (${counted(photoCount, 'photo')})`).join(', ');
}

async function deletePhotos(
  forage: Connection,
  {
    photo,
    site,
    source,
    user,
    yes,
    json,
  }: Confirmed & { photo: string[]; site?: string; source?: string; user?: string },
): Promise<void> {
  requireConfirmation(yes);
  for (const photoId of photo) {
    const deleted = await forage
      .to(FeedServiceDefinition)
      .deletePhoto({ photoId, siteId: site, source, userId: user });
    const outcome = deleted.siteIds.length > 0 ? `deleted from ${deleted.siteIds.join(', ')}` : 'not stored';
    await (json ? printJson(DeletePhotoResponse, deleted) : print(`${printable(photoId)}: ${outcome}.`));
  }
}

async function deleteSite(
  forage: Connection,
  { site, yes, json }: Confirmed & { site: string },
): Promise<void> {
  requireConfirmation(yes);
  const erasure = await deleteSiteAndWait(forage, site);
  await (json ? printJson(Erasure, erasure) : print(`Deleted ${site}.`));
}

export async function deleteSiteAndWait(forage: Connection, siteId: string): Promise<Erasure> {
  const erasure = await forage.to(ErasureServiceDefinition).deleteSite({ siteId });
  await waitFor(forage, ({ erasureId }) => erasureId === erasure.erasureId);
  return erasure;
}

function requireConfirmation(yes: boolean | undefined, otherwise = ''): void {
  if (yes) return;
  throw new ForageError(
    'FAILED_PRECONDITION',
    'NOT_CONFIRMED',
    `This cannot be undone; add --yes to go ahead${otherwise}.`,
  );
}

async function waitFor(forage: Connection, isAwaited: (erasure: Erasure) => boolean): Promise<void> {
  const progress = new Progress();
  for (;;) {
    const unfinished = await listAll(
      forage.to(ErasureServiceDefinition).listErasures,
      (page) => page.erasures,
    );
    const erasure = unfinished.find(isAwaited);
    if (!erasure) return progress.clear();
    progress.update(`Erasing from ${erasure.sites.map(({ siteId }) => siteId).join(', ') || 'every site'}`);
    await sleep(POLL_EVERY_MS);
  }
}

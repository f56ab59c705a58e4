import { setTimeout as sleep } from 'node:timers/promises';
import { Erasure, ErasureServiceDefinition, ForageError, listAll } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected, type GlobalOptions } from '../connect.ts';
import { siteOption } from '../option-values.ts';
import { counted, print, printJson } from '../terminal/output.ts';
import { Progress } from '../terminal/progress.ts';
import { allSites } from './sites.ts';

const POLL_EVERY_MS = 50;
const UNFINISHED = 'Stopped before everything was removed; run the same command again to finish.';

type Confirmed = GlobalOptions & { yes?: boolean };

export function addEraseCommands(program: Command): void {
  program
    .command('erase')
    .description('remove a photographer from every site and model, and refuse their photos from now on')
    .requiredOption('--user <id>', 'the photographer')
    .option('--yes', 'confirm: this cannot be undone')
    .action(connected(erasePhotographer, UNFINISHED));

  program
    .command('delete-site')
    .description('delete a site with its photos and models')
    .addOption(siteOption().makeOptionMandatory())
    .option('--yes', 'confirm: this cannot be undone')
    .action(connected(deleteSite, UNFINISHED));
}

async function erasePhotographer(
  forage: Connection,
  { user, yes, json }: Confirmed & { user: string },
): Promise<void> {
  requireConfirmation(yes);
  const sites = await allSites(forage);
  if (sites.length === 0) {
    const message = 'There are no sites here to erase from; give the right --data or --server.';
    throw new ForageError('FAILED_PRECONDITION', 'NO_SITES', message);
  }
  const served = sites.filter(({ servingVersion }) => servingVersion > 0);
  const erasure = await forage.to(ErasureServiceDefinition).erasePhotographer({ userId: user });
  await waitFor(forage, erasure);
  if (json) return printJson(Erasure, erasure);
  if (erasure.sites.length === 0)
    return print('No site has a photo by that id. Photos with it will be refused from now on.');
  await print(`Erased the photographer from ${counted(erasure.sites.length, 'site')}.`);
  for (const { siteId, servingVersion } of await allSites(forage)) {
    if (servingVersion > 0 || !served.some((site) => site.siteId === siteId)) continue;
    await print(`${siteId} could not be rebuilt without them and is withdrawn; see "forage status".`);
  }
}

async function deleteSite(
  forage: Connection,
  { site, yes, json }: Confirmed & { site: string },
): Promise<void> {
  requireConfirmation(yes);
  const erasure = await forage.to(ErasureServiceDefinition).deleteSite({ siteId: site });
  await waitFor(forage, erasure);
  await (json ? printJson(Erasure, erasure) : print(`Deleted ${site}.`));
}

function requireConfirmation(yes: boolean | undefined): void {
  if (!yes)
    throw new ForageError(
      'FAILED_PRECONDITION',
      'NOT_CONFIRMED',
      'This cannot be undone; add --yes to go ahead.',
    );
}

async function waitFor(forage: Connection, { erasureId }: Erasure): Promise<void> {
  const progress = new Progress();
  for (;;) {
    const unfinished = await listAll(
      forage.to(ErasureServiceDefinition).listErasures,
      (page) => page.erasures,
    );
    const erasure = unfinished.find((candidate) => candidate.erasureId === erasureId);
    if (!erasure) return progress.clear();
    progress.update(`Erasing from ${erasure.sites.map(({ siteId }) => siteId).join(', ') || 'every site'}`);
    await sleep(POLL_EVERY_MS);
  }
}

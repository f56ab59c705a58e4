import { pages, Photo, PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected } from '../../connect.ts';
import { siteOption } from '../../option-values.ts';
import { printJson } from '../../terminal/output.ts';

export function addImportCommands(program: Command): void {
  program
    .command('photos')
    .description("print a site's photos as JSON Lines")
    .addOption(siteOption().makeOptionMandatory())
    .action(connected(exportPhotos));
}

async function exportPhotos(forage: Connection, { site }: { site: string }): Promise<void> {
  const list = forage.to(PhotoServiceDefinition).listPhotos;
  for await (const { photos } of pages((paging) => list({ siteId: site, ...paging }))) {
    await printJson(Photo, ...photos);
  }
}

import { pages, Photo, PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected } from '../../connect.ts';
import { parseBox, siteOption } from '../../option-values.ts';
import { printJson } from '../../terminal/output.ts';
import type { Destination } from './import-photos.ts';

export function addImportCommands(program: Command): void {
  program
    .command('import')
    .description('store photos, and create their site if it is new')
    .argument('<path...>', 'delimited files with a header')
    .addOption(siteOption().makeOptionMandatory())
    .option('--bbox <w,s,e,n>', "the site's area", parseBox)
    .action(
      connected<Destination>(async (...given) => (await import('./run-import.ts')).runImport(...given)),
    );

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

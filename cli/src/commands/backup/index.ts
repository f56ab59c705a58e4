import { type Command, Option } from 'commander';
import { connected, withForage } from '../../connect.ts';
import { parsePositiveCount, siteOption } from '../../option-values.ts';
import type { BackupOptions } from './back-up.ts';
import type { RestoreOptions } from './restore.ts';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write a site, with its photos, images, map, edits and serving model, to one file')
    .argument(
      '<path>',
      'the file to write, or a folder, which gets a dated file for the site or for every site',
    )
    .addOption(siteOption())
    .addOption(
      new Option('--keep <count>', "in a folder: then delete all but this many of each site's backups")
        .argParser(parsePositiveCount)
        .conflicts('site'),
    )
    .action(
      connected<BackupOptions>(async (forage, options, [path]) =>
        (await import('./back-up.ts')).backUp(forage, path, options),
      ),
    );

  program
    .command('restore')
    .description('bring back the site in a backup file, here or from another installation')
    .argument('<file>', 'a file that "forage backup" wrote')
    .option('--replace', 'first delete the site that has the same id; this cannot be undone')
    .addOption(new Option('--check', 'only check the file, and say what it holds').conflicts('replace'))
    .action(async function (this: Command, path: string) {
      const [{ withBackupFile }, { describe, restore }] = await Promise.all([
        import('./backup-file.ts'),
        import('./restore.ts'),
      ]);
      const options = this.optsWithGlobals<RestoreOptions>();
      const whenInterrupted = 'The restore is unfinished; run it again, without --replace, to go on.';
      // The file is checked before a data folder is made.
      await withBackupFile(path, (backup) =>
        options.check
          ? describe(backup, options)
          : withForage(this, (forage) => restore(forage, backup, options), whenInterrupted),
      );
    });
}

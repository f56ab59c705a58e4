import type { Command } from 'commander';
import { withForage } from '../../connect.ts';
import type { ApplyOptions } from './apply.ts';

export function addApplyCommand(program: Command): void {
  program
    .command('apply')
    .description('make sites, their settings, hours, edits and maps match a YAML file')
    .requiredOption('--file <file>', 'as "forage sites --yaml" writes it')
    .option('--dry-run', 'only show what would change')
    .option('--prune', 'also delete the sites that the file does not name, with their photos')
    .option('--yes', 'confirm that --prune may delete')
    .action(async function (this: Command) {
      const [{ readSitesFile }, { apply }] = await Promise.all([
        import('./sites-file.ts'),
        import('./apply.ts'),
      ]);
      const options = this.optsWithGlobals<ApplyOptions>();
      // Before a data folder is made.
      const declared = await readSitesFile(options.file);
      await withForage(this, (forage) => apply(forage, declared, options), 'Run it again to apply the rest.');
    });
}

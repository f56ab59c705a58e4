import type { Command } from 'commander';
import { connected } from '../../connect.ts';
import { siteOption } from '../../option-values.ts';
import { describeImages } from './describe.ts';
import { listImages } from './images.ts';

export function addVisionCommands(program: Command): void {
  program
    .command('describe')
    .description('name what is in images')
    .argument('<image...>', 'JPEG, PNG, WebP or HEIC files')
    .action(connected(describeImages));

  program
    .command('images')
    .description("count a site's images, and name the photos whose image failed")
    .addOption(siteOption().makeOptionMandatory())
    .action(connected(listImages));
}

import { type Command, Option } from 'commander';
import type { GlobalOptions } from '../../connect.ts';
import { modelVersionOption, siteOption } from '../../option-values.ts';

const FORMATS = ['table', 'json', 'geojson', 'csv'] as const;

/** Of `sights` and of `spots`. */
export interface ListOptions extends GlobalOptions {
  site: string;
  modelVersion?: number;
  all?: boolean;
  format?: (typeof FORMATS)[number];
}

export function addListOptions(command: Command): Command {
  return command
    .addOption(siteOption().makeOptionMandatory())
    .addOption(modelVersionOption('those of this version'))
    .option('--all', 'hidden ones too')
    .addOption(new Option('--format <name>', 'how to print them (default: table)').choices(FORMATS));
}

import { Audience, Evidence, InsightMethod } from '@forage/api';
import { type Command, Option } from 'commander';
import type { GlobalOptions } from '../../connect.ts';
import { modelVersionOption, parsePositiveCount, siteOption } from '../../option-values.ts';
import type { PeriodOptions } from './period.ts';

export const AUDIENCES = { locals: Audience.LOCALS, tourists: Audience.TOURISTS, all: Audience.UNSPECIFIED };
const METHODS = { contrast: InsightMethod.CONTRAST, paper: InsightMethod.PAPER };

export const EVIDENCE_NAMES: Partial<Record<Evidence, string>> = {
  [Evidence.IMAGES]: 'images',
  [Evidence.MACHINE_TAGS]: 'machine tags',
  [Evidence.USER_TAGS]: "photographers' tags",
};

export interface InsightOptions extends GlobalOptions {
  site: string;
  method: keyof typeof METHODS;
  count?: number;
  modelVersion?: number;
}

/** Of a command that prints figures for a period. */
export interface TableOptions extends GlobalOptions, PeriodOptions {
  site: string;
  count?: number;
  format?: 'table' | 'json' | 'csv';
}

export function formatOption(): Option {
  return new Option('--format <name>', 'how to print them (default: table)').choices([
    'table',
    'json',
    'csv',
  ]);
}

export function otherSiteOption(): Option {
  return new Option('--with <id>', 'the site to compare it with').argParser((id) => id.toLowerCase());
}

export function audienceOption(description: string): Option {
  return new Option('--audience <who>', description).choices(Object.keys(AUDIENCES));
}

export function addInsightOptions(command: Command, items: string): Command {
  return command
    .addOption(siteOption().makeOptionMandatory())
    .addOption(
      new Option('--method <name>', 'how to judge and rank')
        .choices(Object.keys(METHODS))
        .default('contrast'),
    )
    .option('--count <n>', `how many ${items} (default: 20)`, parsePositiveCount)
    .addOption(modelVersionOption('ask this version'));
}

export function requestOf({ site, method, count, modelVersion }: InsightOptions): {
  siteId: string;
  method: InsightMethod;
  pageSize?: number;
  modelVersion?: number;
} {
  return { siteId: site, method: METHODS[method], pageSize: count, modelVersion };
}

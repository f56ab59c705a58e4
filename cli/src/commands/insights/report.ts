import { writeFile } from 'node:fs/promises';
import { InsightsServiceDefinition, Report } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected, type GlobalOptions } from '../../connect.ts';
import { modelVersionOption, siteOption } from '../../option-values.ts';
import { print, printJson } from '../../terminal/output.ts';
import { otherSiteOption } from './options.ts';
import { addPeriodOptions, periodOf, type PeriodOptions } from './period.ts';

interface ReportOptions extends GlobalOptions, PeriodOptions {
  site: string;
  with?: string;
  modelVersion?: number;
}

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description("write one HTML page on a site's locals and tourists, with a map and charts")
    .argument('[file]', 'where to write it (default: standard output)')
    .addOption(siteOption().makeOptionMandatory())
    .addOption(otherSiteOption())
    .addOption(modelVersionOption('ask this version'));
  addPeriodOptions(command).action(connected(writeReport));
}

async function writeReport(forage: Connection, options: ReportOptions, [file]: string[]): Promise<void> {
  const { site: siteId, with: otherSiteId, modelVersion, json } = options;
  const report = await forage
    .to(InsightsServiceDefinition)
    .getReport({ siteId, otherSiteId, modelVersion, period: periodOf(options) });
  if (file) await writeFile(file, report.html);
  if (json) await printJson(Report, report);
  else if (!file) await print(report.html);
}

import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Evaluation, type GroundTruthRule } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { headlineOf, PAPER_RULE, reportPage, type Section, sectionsOf } from '@forage/evaluation';
import { type Command, Option } from 'commander';
import { type BeforeClose, connected, type GlobalOptions } from '../../connect.ts';
import { parseCount, parseNumber, siteOption, within } from '../../option-values.ts';
import { print, printJson } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';
import { parseDuration } from '../plan/duration.ts';
import { evaluateSite } from './evaluate-site.ts';
import { SiteApi } from './site-api.ts';
import { TemporaryBuilds } from './temporary-builds.ts';

interface EvaluateOptions extends GlobalOptions {
  site: string;
  paper?: boolean;
  report?: string;
  folds: number;
  maxWalks: number;
  seed: number;
  minDuration?: number;
  minSpots?: number;
  minQuality?: number;
}

export function addEvaluateCommand(program: Command): void {
  const threshold = (flags: string, description: string, parse: (text: string) => number): Option =>
    new Option(flags, `ground truth for --paper: ${description}`).argParser(parse).implies({ paper: true });
  program
    .command('evaluate')
    .description("test a site's model against the walks of photographers that it never saw")
    .addOption(siteOption().makeOptionMandatory())
    .option('--paper', "add the tables and analyses of Rawat's paper")
    .option('--report <file>', 'also write an HTML report with charts')
    .option('--folds <n>', 'how many models to build', within(2, 20, parseCount), 4)
    .option(
      '--max-walks <n>',
      'test a random sample of at most this many walks',
      within(1, 100_000, parseCount),
      1000,
    )
    .option('--seed <n>', 'deals the folds and draws the sample', parseCount, 1)
    .addOption(threshold('--min-duration <time>', 'the shortest trip (default: 1h)', parseDuration))
    .addOption(threshold('--min-spots <n>', 'the fewest spots (default: 8)', parseCount))
    .addOption(
      threshold(
        '--min-quality <q>',
        "the photos' quality to exceed (default: 0.6)",
        within(0, 1, parseNumber),
      ),
    )
    .action(connected(evaluate));
}

async function evaluate(
  forage: Connection,
  options: EvaluateOptions,
  _operands: string[],
  beforeClose: BeforeClose,
): Promise<void> {
  const { site, paper, report, folds, maxWalks, seed, json } = options;
  // A mistyped folder should not cost the whole run.
  if (report) await access(dirname(report), constants.W_OK);
  const protocol = {
    foldCount: folds,
    maxWalkCount: maxWalks,
    seed,
    rule: paper ? ruleOf(options) : undefined,
  };
  const builds = new TemporaryBuilds(forage, site);
  beforeClose(() => builds.close());
  const evaluation = await evaluateSite(new SiteApi(forage, site, builds), protocol);
  const opening = [headlineOf(evaluation), ...evaluation.notes].join('\n');
  await (json
    ? printJson(Evaluation, evaluation)
    : print([opening, ...sectionsOf(evaluation).map(formatSection)].join('\n\n')));
  if (report) await writeFile(report, reportPage(evaluation));
}

function ruleOf({ minDuration, minSpots, minQuality }: EvaluateOptions): GroundTruthRule {
  return {
    minSeconds: minDuration ?? PAPER_RULE.minSeconds,
    minSpotCount: minSpots ?? PAPER_RULE.minSpotCount,
    minQuality: minQuality ?? PAPER_RULE.minQuality,
  };
}

function formatSection({ title, rows: [headings, ...rows], remarks }: Section): string {
  const columns = headings.map((heading, column) => ({ heading, cell: (cells: string[]) => cells[column] }));
  return [title, formatTable(rows, columns), ...remarks].join('\n');
}

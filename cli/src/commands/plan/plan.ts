import {
  type Fields,
  invalidArgument,
  PlannerServiceDefinition,
  type PlanWalkRequest,
  Strategy,
  toDuration,
  Walk,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Point } from '@forage/geo';
import { type Command, Option } from 'commander';
import { connected, type GlobalOptions } from '../../connect.ts';
import { parseCount, parsePoint, siteOption } from '../../option-values.ts';
import { answerRequests } from '../../request-batch.ts';
import { print, printJson } from '../../terminal/output.ts';
import { parseDuration } from './duration.ts';
import { formatWalk } from './walk-table.ts';

const FORMATS = ['table', 'json', 'geojson', 'gpx'] as const;
const STRATEGIES = { optimal: Strategy.OPTIMAL, paper: Strategy.PAPER };

type WalkFormat = (typeof FORMATS)[number];

interface PlanOptions extends GlobalOptions {
  site?: string;
  from?: Point;
  to?: Point;
  at?: string;
  for?: number;
  user?: string;
  strategy?: keyof typeof STRATEGIES;
  modelVersion?: number;
  format?: WalkFormat;
  requests?: string;
}

export function addPlanCommand(program: Command): void {
  const command = program
    .command('plan')
    .description('plan a photo walk')
    .addOption(siteOption('the site (default: the smallest that holds the start)'))
    .option('--from <lat,lon>', 'where to start', parsePoint)
    .option('--to <lat,lon>', 'where to end (default: at the start)', parsePoint)
    .option('--at <time>', "when to start, on the site's clocks: 2027-05-01T09:30 or 09:30 (default: now)")
    .option('--for <duration>', 'the time available: 90m, 1h30m or 1.5h', parseDuration)
    .option('--user <id>', 'whose taste to follow')
    .addOption(
      new Option('--strategy <name>', 'how to plan (default: optimal)').choices(Object.keys(STRATEGIES)),
    )
    .option('--model-version <n>', 'plan on this version (default: the serving one)', parseCount)
    .addOption(new Option('--format <name>', 'how to print the walk (default: table)').choices(FORMATS));
  command
    .addOption(
      new Option(
        '--requests <file>',
        'read a PlanWalkRequest a line ("-": standard input), print a Walk a line',
      ).conflicts(command.options.map((option) => option.attributeName())),
    )
    .action(connected(plan));
}

export async function planAndPrint(
  forage: Connection,
  request: Fields<PlanWalkRequest>,
  format: WalkFormat = 'table',
): Promise<Walk> {
  const walk = await forage.to(PlannerServiceDefinition).planWalk(request);
  const { walkToGeoJson, walkToGpx } = await import('@forage/formats/walks');
  if (format === 'json') await printJson(Walk, walk);
  else await print({ table: formatWalk, geojson: walkToGeoJson, gpx: walkToGpx }[format](walk));
  return walk;
}

async function plan(forage: Connection, options: PlanOptions): Promise<void> {
  if (options.requests) {
    const { planWalk } = forage.to(PlannerServiceDefinition);
    return answerRequests(options.requests, PlannerServiceDefinition.methods.planWalk, planWalk);
  }
  await planAndPrint(forage, requestOf(options), options.format ?? (options.json ? 'json' : 'table'));
}

function requestOf(options: PlanOptions): Fields<PlanWalkRequest> {
  if (!options.from)
    throw invalidArgument('start', 'MISSING_START', 'Say where to start with --from LAT,LON.');
  if (options.for === undefined) {
    throw invalidArgument(
      'duration',
      'INVALID_DURATION',
      'Say how long you have with --for, such as --for 90m.',
    );
  }
  return {
    siteId: options.site,
    start: options.from,
    end: options.to,
    localStartTime: options.at,
    duration: toDuration(Math.min(options.for, Number.MAX_SAFE_INTEGER / 1000)),
    userId: options.user,
    strategy: options.strategy && STRATEGIES[options.strategy],
    modelVersion: options.modelVersion,
  };
}

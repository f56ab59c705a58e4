import { type Fields, PlannerServiceDefinition, type PlanWalkRequest, Walk } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { connected, type GlobalOptions } from '../../connect.ts';
import { parseCount } from '../../option-values.ts';
import { answerRequests } from '../../request-batch.ts';
import { formatOf, print, printJson } from '../../terminal/output.ts';
import { addWalkOptions, requestOf, type WalkFormat, type WalkOptions } from './walk-options.ts';
import { formatWalk } from './walk-table.ts';

interface PlanOptions extends GlobalOptions, WalkOptions {
  at?: string;
  until?: string;
  days?: number;
  requests?: string;
}

export function addPlanCommand(program: Command): void {
  const command = program
    .command('plan')
    .description('plan a photo walk')
    .option('--at <time>', "when to start, on the site's clocks: 2027-05-01T09:30 or 09:30 (default: now)")
    .addOption(
      new Option('--until <time>', 'in place of --for, when to be at the end, as for a train').conflicts(
        'for',
      ),
    )
    .option('--days <n>', 'plan up to 7 days from the same start, with no sight twice', parseDayCount);
  const oneWalk = addWalkOptions(command).options.map((option) => option.attributeName());
  const batch = new Option(
    '--requests <file>',
    'a PlanWalkRequest a line in, a Walk a line out ("-": standard input)',
  );
  command.addOption(batch.conflicts(oneWalk)).action(connected(plan));
}

export async function planAndPrint(
  forage: Connection,
  request: Fields<PlanWalkRequest>,
  format: WalkFormat = 'table',
): Promise<Walk> {
  const walk = await forage.to(PlannerServiceDefinition).planWalk(request);
  await printWalk(walk, format);
  return walk;
}

export async function printWalk(walk: Walk, format: WalkFormat): Promise<void> {
  if (format === 'json') return printJson(Walk, walk);
  if (format === 'table') return print(formatWalk(walk));
  const { walkToGeoJson, walkToGpx } = await import('@forage/formats/walks');
  await print(format === 'gpx' ? walkToGpx(walk) : walkToGeoJson(walk));
}

async function plan(forage: Connection, options: PlanOptions): Promise<void> {
  if (options.requests) {
    const { planWalk } = forage.to(PlannerServiceDefinition);
    return answerRequests(options.requests, PlannerServiceDefinition.methods.planWalk, planWalk);
  }
  const request = { ...(await requestOf(options)), localStartTime: options.at, dayCount: options.days };
  await planAndPrint(forage, request, formatOf(options));
}

/** To the service, no days is the default of one. */
function parseDayCount(text: string): number {
  if (parseCount(text) > 0) return parseCount(text);
  throw new InvalidArgumentError('Give one day or more.');
}

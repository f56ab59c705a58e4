import { PlannerServiceDefinition, type StartOption, SuggestStartTimeResponse } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { formatMonths } from '@forage/time/months';
import { type Command, Option } from 'commander';
import { connected, type GlobalOptions } from '../../connect.ts';
import { counted, formatOf, percent, print, printJson } from '../../terminal/output.ts';
import { printWalk } from './plan.ts';
import { printSightTimes } from './sight-times.ts';
import { addWalkOptions, requestOf, type WalkOptions } from './walk-options.ts';

const RUNNER_UP_COUNT = 3;

export function addBestTimeCommand(program: Command): void {
  const command = program
    .command('best-time')
    .description("plan a walk at the day's best start time, or find a sight's best times")
    .option('--on <date>', 'the day, such as 2027-05-01 (default: what is left of today)');
  const ofWalks = addWalkOptions(command)
    .options.map((option) => option.attributeName())
    .filter((name) => !['on', 'site', 'modelVersion'].includes(name));
  command
    .addOption(
      new Option('--sight <name>', "in place of a walk: this sight's best times; needs --site").conflicts(
        ofWalks,
      ),
    )
    .action(connected(suggest));
}

async function suggest(
  forage: Connection,
  options: GlobalOptions & WalkOptions & { on?: string; sight?: string },
): Promise<void> {
  if (options.sight !== undefined) return printSightTimes(forage, options);
  const format = formatOf(options);
  const answer = await forage
    .to(PlannerServiceDefinition)
    .suggestStartTime({ walk: await requestOf(options), date: options.on });
  if (format === 'json') return printJson(SuggestStartTimeResponse, answer);
  if (format === 'table' && answer.walk!.stops.length > 0) await print(`${verdict(answer)}\n`);
  await printWalk(answer.walk!, format);
}

function verdict({ walk, options, notices, bestMonths }: SuggestStartTimeResponse): string {
  const time = ({ startTime }: StartOption): string =>
    startTime!.toLocaleTimeString('en-GB', { timeZone: walk!.timeZone, timeStyle: 'short' });
  const [best, ...others] = options.toSorted((first, second) => second.score - first.score);
  const light =
    best.goldenStopCount > 0 ? `, for about ${counted(best.goldenStopCount, 'stop')} in the golden hour` : '';
  const next = others.slice(0, RUNNER_UP_COUNT).map((option) => `${time(option)} (${percent(option.score)})`);
  return [
    `Start at ${time(best)}${light}.${next.length > 0 ? ` Next best: ${next.join(', ')}.` : ''}`,
    ...notices.map(({ message }) => message),
    ...(bestMonths.length > 0
      ? [`Best months, by when people photograph here: ${formatMonths(bestMonths)}.`]
      : []),
  ].join('\n');
}

import {
  BuildState,
  joinPages,
  listAll,
  ListDeadLettersResponse,
  ListSiteStatusesResponse,
  MAX_PAGE_SIZE,
  OperationsServiceDefinition,
  ResolveDeadLettersResponse,
  type SiteStatus,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Command, Option } from 'commander';
import { connected, type GlobalOptions } from '../connect.ts';
import { withHint } from '../terminal/hints.ts';
import { counted, print, printable, printJson } from '../terminal/output.ts';
import { formatTable } from '../terminal/table.ts';
import { activity } from './build.ts';

const AGE_UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

export function addOperationsCommands(program: Command): void {
  program
    .command('status')
    .description("show each site's version and age, and what is stuck, failed or held")
    .action(connected(showStatus));

  program
    .command('dead-letters')
    .description('list the events that were set aside, or replay or discard them')
    .option('--replay <id...>', 'send these again, or "all"')
    .addOption(new Option('--discard <id...>', 'forget these, or "all"').conflicts('replay'))
    .action(connected(deadLetters));
}

function age(time: Date | undefined): string {
  if (!time) return '';
  const seconds = Math.max(0, (Date.now() - time.getTime()) / 1000);
  const [unit, size] = AGE_UNITS.find(([, length]) => seconds >= 2 * length) ?? AGE_UNITS[3];
  return `${Math.floor(seconds / size)} ${unit}`;
}

function stateOf({ site, latestBuild, problem, problemStage, erasureTime }: SiteStatus): string {
  const states = site!.pinned ? ['pinned'] : [];
  if (erasureTime) states.push(`erasure unfinished for ${age(erasureTime)}`);
  const at = problemStage && ` at ${problemStage}`;
  if (latestBuild?.state === BuildState.RUNNING) {
    states.push(
      problem
        ? `version ${latestBuild.version} stuck${at}`
        : `building version ${latestBuild.version}: ${activity(latestBuild.stages)}`,
    );
  } else if (problem)
    states.push(`version ${latestBuild!.version} ${BuildState[latestBuild!.state].toLowerCase()}${at}`);
  return states.join(', ') || (site!.servingVersion ? 'ok' : 'not built');
}

function unfinishedErasures({ unfinishedErasureCount, deletingSiteIds }: ListSiteStatusesResponse): string[] {
  if (unfinishedErasureCount === 0) return [];
  return [
    ...deletingSiteIds.map((siteId) => `${siteId}: its deletion is unfinished.`),
    `${counted(unfinishedErasureCount, 'unfinished erasure')}. A server finishes them by itself; on a data folder, run the same erase or delete-site again.`,
  ];
}

async function showStatus(forage: Connection, { json }: GlobalOptions): Promise<void> {
  const response = await joinPages(forage.to(OperationsServiceDefinition).listSiteStatuses, 'statuses');
  if (json) return printJson(ListSiteStatusesResponse, response);
  const { statuses } = response;
  const erasures = unfinishedErasures(response);
  if (statuses.length === 0) return print(['No sites.', ...erasures].join('\n'));
  const table = formatTable(statuses, [
    { heading: 'Site', cell: ({ site }) => site!.siteId },
    { heading: 'Version', cell: ({ site }) => site!.servingVersion || '', alignRight: true },
    { heading: 'Age', cell: ({ servingTime }) => age(servingTime), alignRight: true },
    { heading: 'Changes since', cell: ({ site }) => site!.unbuiltChangeCount, alignRight: true },
    { heading: 'State', cell: stateOf },
  ]);
  const causes = statuses.flatMap(({ site, problem }) =>
    problem ? [printable(`${site!.siteId}: ${withHint(problem, site!.siteId)} [${problem.reason}]`)] : [],
  );
  causes.push(...erasures);
  await print([table, ...(causes.length > 0 ? ['', ...causes] : [])].join('\n'));
}

async function deadLetters(
  forage: Connection,
  { replay, discard, json }: GlobalOptions & { replay?: string[]; discard?: string[] },
): Promise<void> {
  const operations = forage.to(OperationsServiceDefinition);
  const letters = await listAll(operations.listDeadLetters, (page) => page.deadLetters);
  const chosen = replay ?? discard;
  if (chosen) {
    const ids = chosen.includes('all') ? letters.map(({ deadLetterId }) => deadLetterId) : chosen;
    const resolve = replay ? operations.replayDeadLetters : operations.discardDeadLetters;
    let resolvedCount = 0;
    while (ids.length > 0)
      resolvedCount += (await resolve({ deadLetterIds: ids.splice(0, MAX_PAGE_SIZE) })).resolvedCount;
    if (json) return printJson(ResolveDeadLettersResponse, { resolvedCount });
    if (replay && letters.some(({ positions }) => positions.length > 0))
      process.stderr.write(
        'Messages of the intake topic are not kept; send them again, and discard their dead letters.\n',
      );
    return print(`${replay ? 'Replayed' : 'Discarded'} ${counted(resolvedCount, 'dead letter')}.`);
  }
  if (json) return printJson(ListDeadLettersResponse, { deadLetters: letters, nextPageToken: '' });
  if (letters.length === 0) return print('No dead letters.');
  await print(
    formatTable(letters, [
      { heading: 'Id', cell: (letter) => letter.deadLetterId },
      { heading: 'Age', cell: (letter) => age(letter.createTime), alignRight: true },
      { heading: 'Topic', cell: (letter) => letter.topic },
      { heading: 'Group', cell: (letter) => letter.group },
      {
        heading: 'Key',
        cell: ({ key, positions }) => (positions.length > 0 ? counted(positions.length, 'message') : key),
      },
      { heading: 'Reason', cell: (letter) => letter.failure?.reason ?? '' },
    ]),
  );
}

import {
  BuildState,
  joinPages,
  ListSiteStatusesResponse,
  OperationsServiceDefinition,
  type SiteStatus,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Command } from 'commander';
import { connected, type GlobalOptions } from '../connect.ts';
import { formatAge } from '../terminal/age.ts';
import { withHint } from '../terminal/hints.ts';
import { counted, print, printable, printJson } from '../terminal/output.ts';
import { formatTable } from '../terminal/table.ts';
import { activity } from './build.ts';

export function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description("show each site's version and age, and what is stuck, failed or held")
    .action(connected(showStatus));
}

function stateOf({ site, latestBuild, problem, problemStage, erasureTime }: SiteStatus): string {
  const states = site!.pinned ? ['pinned'] : [];
  if (erasureTime) states.push(`erasure unfinished for ${formatAge(erasureTime)}`);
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
    { heading: 'Age', cell: ({ servingTime }) => formatAge(servingTime), alignRight: true },
    { heading: 'Changes since', cell: ({ site }) => site!.unbuiltChangeCount, alignRight: true },
    { heading: 'State', cell: stateOf },
  ]);
  const causes = statuses.flatMap(({ site, problem }) =>
    problem ? [printable(`${site!.siteId}: ${withHint(problem, site!.siteId)} [${problem.reason}]`)] : [],
  );
  causes.push(...erasures);
  await print([table, ...(causes.length > 0 ? ['', ...causes] : [])].join('\n'));
}

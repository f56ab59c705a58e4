import { setTimeout as sleep } from 'node:timers/promises';
import {
  Build,
  BuildServiceDefinition,
  BuildState,
  type CreateBuildRequest,
  type Fields,
  ForageError,
  ListBuildsResponse,
  listAll,
  pages,
  PhotoServiceDefinition,
  Site,
  type Stage,
  StageState,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected, type GlobalOptions } from '../connect.ts';
import { parsePositiveCount, siteOption } from '../option-values.ts';
import { withHint } from '../terminal/hints.ts';
import { sayNextStep } from '../terminal/next-step.ts';
import { percent, print, printJson } from '../terminal/output.ts';
import { FORAGE } from '../terminal/program-name.ts';
import { Progress } from '../terminal/progress.ts';
import { formatTable } from '../terminal/table.ts';
import { changeSite } from './sites.ts';

const POLL_EVERY_MS = 40;
/** With more, a site can have spots without counting visits. */
const MAX_OWN_PHOTOGRAPHERS = 2;

type SiteOptions = GlobalOptions & { site: string };

export function addBuildCommands(program: Command): void {
  program
    .command('build')
    .description("build a site's model from its photos, and publish it")
    .addOption(siteOption().makeOptionMandatory())
    .option(
      '--personal',
      "on a site of one or two people's photos: from now on count visits instead of photographers",
    )
    .option('--unpublished', "leave the serving version and the site's settings as they are")
    .action(connected(build));

  program
    .command('builds')
    .description("list a site's builds, newest first")
    .addOption(siteOption().makeOptionMandatory())
    .action(connected(listBuilds));

  program
    .command('rollback')
    .description('serve an earlier version of a site, until it is released')
    .addOption(siteOption().makeOptionMandatory())
    .option('--to <version>', 'the version to serve (default: the one published before)', parsePositiveCount)
    .action(connected(rollBack));

  program
    .command('release')
    .description("end a rollback, and publish the site's newest held build")
    .addOption(siteOption().makeOptionMandatory())
    .action(connected(release));
}

export async function buildAndWait(forage: Connection, request: Fields<CreateBuildRequest>): Promise<Build> {
  return waitForBuild(forage, await forage.to(BuildServiceDefinition).createBuild(request));
}

/** Waits for a build's end, showing its progress. Rejects with its failure. */
export async function waitForBuild(forage: Connection, started: Build): Promise<Build> {
  const builds = forage.to(BuildServiceDefinition);
  const progress = new Progress();
  const reported = new Set<string>();
  let current = started;
  for (;;) {
    for (const stage of current.stages) {
      if (stage.state !== StageState.DONE || reported.has(stage.name)) continue;
      reported.add(stage.name);
      progress.log(`${stage.name.padEnd(10)}${stage.summary}`);
    }
    if (current.state !== BuildState.RUNNING) break;
    progress.update(`Building version ${current.version}: ${activity(current.stages)}`);
    await sleep(POLL_EVERY_MS);
    current = await builds
      .getBuild({ siteId: current.siteId, version: current.version })
      .catch(explainDropped);
  }
  progress.clear();
  if (current.failure) throw ForageError.fromFailure(current.failure);
  return current;
}

function explainDropped(error: ForageError): never {
  if (error.reason !== 'VERSION_NOT_FOUND') throw error;
  throw new ForageError(
    'ABORTED',
    'BUILD_DROPPED',
    `The build was dropped for an erasure or a newer build; see "${FORAGE} status".`,
  );
}

/** What the unfinished stages are doing. */
export function activity(stages: Stage[]): string {
  const active = stages.flatMap(({ name, state, progress, failure }) => {
    if (state === StageState.RUNNING) return [`${name} ${percent(progress)}`];
    if (state === StageState.WAITING && progress > 0 && !failure)
      return [`${name} waiting, ${percent(progress)} ready`];
    return failure ? [`${name} failed (${failure.reason})`] : [];
  });
  return active.join(', ') || 'waiting';
}

async function build(
  forage: Connection,
  options: SiteOptions & { personal?: boolean; unpublished?: boolean },
): Promise<void> {
  const { site, personal, unpublished, json } = options;
  const { settings, servingVersion } = await changeSite(forage, { site });
  if (personal && !unpublished && !settings!.personal) await makePersonal(forage, site);
  const ended = await buildAndWait(forage, {
    siteId: site,
    options: { unpublished, personal: personal && unpublished },
  });
  if (json) return printJson(Build, ended);
  const subject = `version ${ended.version} of ${site}`;
  if (ended.state === BuildState.SUPERSEDED) return print(`A newer build was published before ${subject}.`);
  await print(
    ended.state === BuildState.PUBLISHED ? `Published ${subject}.` : `Built ${subject}, unpublished.`,
  );
  if (!servingVersion && ended.state === BuildState.PUBLISHED) sayNextStep('build', site, options);
}

/** On a shared site that would make a spot of anyone's home, so there it takes a command of its own. */
async function makePersonal(forage: Connection, siteId: string): Promise<void> {
  const { listPhotos } = forage.to(PhotoServiceDefinition);
  const userIds = new Set<string>();
  for await (const { photos } of pages((page) => listPhotos({ siteId, ...page }))) {
    for (const { userId } of photos) userIds.add(userId);
    if (userIds.size <= MAX_OWN_PHOTOGRAPHERS) continue;
    const message = `Site "${siteId}" has several people's photos, and counting visits could make a spot of anyone's home; if they are all your own, first run "${FORAGE} site --site ${siteId} --personal".`;
    throw new ForageError('FAILED_PRECONDITION', 'SITE_IS_SHARED', message);
  }
  await changeSite(forage, { site: siteId, personal: true });
}

async function listBuilds(forage: Connection, { site, json }: SiteOptions): Promise<void> {
  const list = forage.to(BuildServiceDefinition).listBuilds;
  const builds = await listAll(
    (paging) => list({ siteId: site, ...paging }),
    (page) => page.builds,
  );
  if (json) return printJson(ListBuildsResponse, { builds, nextPageToken: '' });
  if (builds.length === 0) return print(`No builds. Start one with "${FORAGE} build --site ${site}".`);

  const { servingVersion } = await changeSite(forage, { site });
  const details = ({ state, stages, failure }: Build): string =>
    failure ? withHint(failure, site) : state === BuildState.RUNNING ? activity(stages) : stages[0].summary;
  await print(
    formatTable(builds, [
      { heading: 'Version', cell: ({ version }) => version, alignRight: true },
      {
        heading: 'State',
        cell: (row) => (row.version === servingVersion ? 'serving' : BuildState[row.state].toLowerCase()),
      },
      { heading: 'Created', cell: ({ createTime }) => createTime!.toISOString().replace(/\.\d+/, '') },
      { heading: 'Details', cell: details },
    ]),
  );
}

async function rollBack(
  forage: Connection,
  { site, to, json }: SiteOptions & { to?: number },
): Promise<void> {
  const changed = await forage.to(BuildServiceDefinition).rollBackSite({ siteId: site, version: to });
  await (json
    ? printJson(Site, changed)
    : print(
        `${site} now serves version ${changed.servingVersion}, until "${FORAGE} release --site ${site}".`,
      ));
}

async function release(forage: Connection, { site, json }: SiteOptions): Promise<void> {
  const released = await forage.to(BuildServiceDefinition).releaseSite({ siteId: site });
  await (json
    ? printJson(Site, released)
    : print(`${site} serves version ${released.servingVersion}, and takes new builds.`));
}

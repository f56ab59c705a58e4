// An operator's corrections. Each command prints the edited sights as they then are.
import { Guide, SightServiceDefinition, toDuration } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Command, Option } from 'commander';
import { connected, type GlobalOptions } from '../../connect.ts';
import { siteOption } from '../../option-values.ts';
import { print, printJson } from '../../terminal/output.ts';
import { parseDuration } from '../plan/duration.ts';
import { listSights, sightTable } from './list.ts';

const SIGHT_HELP = 'its id or name, from "forage sights"';
/** A merge or a split finds the site's sights again. */
const REGROUPING = { timeoutMs: 30 * 60_000 };

interface EditOptions extends GlobalOptions {
  site: string;
  name?: string | false;
  hidden?: boolean;
  hours?: string | false;
  closed?: boolean;
  visit?: number | false;
  reset?: boolean;
}

export function addSightEditCommands(program: Command): void {
  program
    .command('edit-sight')
    .description('name, hide or close a sight, in this build and later ones')
    .argument('<sight>', SIGHT_HELP)
    .addOption(siteOption().makeOptionMandatory())
    .option('--name <text>', 'the name shown to people')
    .option('--no-name', 'go back to the name that was found')
    .option('--hidden', 'leave it out of walks and lists')
    .option('--no-hidden', 'show it again')
    .option('--hours <rules>', 'opening hours for all its spots, such as "Tu-Su 09:00-18:00"')
    .option('--no-hours', 'open whenever the site is')
    .addOption(new Option('--closed', 'the same as --hours off').conflicts('hours'))
    .option('--visit <duration>', 'how long a visit inside takes, such as 45m', parseDuration)
    .option('--no-visit', 'go back to what the photos show')
    .option('--reset', 'forget its edits, a merge or a split too')
    .action(connected(editSight));

  program
    .command('merge-sights')
    .description('make one sight of several')
    .argument('<sights...>', 'their ids or names; the first keeps both')
    .addOption(siteOption().makeOptionMandatory())
    .action(connected(mergeSights));

  program
    .command('split-sight')
    .description("make a new sight of some of a sight's spots")
    .argument('<sight>', SIGHT_HELP)
    .argument('<spots...>', 'their ids, from "forage spots"')
    .addOption(siteOption().makeOptionMandatory())
    .option('--name <text>', "the new sight's name")
    .action(connected(splitSight));
}

async function editSight(forage: Connection, options: EditOptions, [sightId]: string[]): Promise<void> {
  const { site: siteId, name, hidden, closed, hours = closed ? 'off' : undefined, visit, reset } = options;
  const request = {
    siteId,
    sightId,
    displayName: name === false ? '' : name,
    hidden,
    openingHours: hours === false ? '' : hours,
    visitDuration: visit === undefined ? undefined : toDuration(visit || 0),
    reset,
  };
  await printEdited(forage, options, await forage.to(SightServiceDefinition).editSight(request, REGROUPING));
}

async function mergeSights(forage: Connection, options: EditOptions, sightIds: string[]): Promise<void> {
  const request = { siteId: options.site, sightIds };
  await printEdited(
    forage,
    options,
    await forage.to(SightServiceDefinition).mergeSights(request, REGROUPING),
  );
}

async function splitSight(
  forage: Connection,
  options: EditOptions,
  [sightId, ...spots]: string[],
): Promise<void> {
  const spotIds = spots.map((spotId) => spotId.toLowerCase());
  const request = { siteId: options.site, sightId, spotIds, displayName: options.name || '' };
  await printEdited(forage, options, await forage.to(SightServiceDefinition).splitSight(request, REGROUPING));
}

async function printEdited(forage: Connection, { site, json }: EditOptions, guide: Guide): Promise<void> {
  if (json) return printJson(Guide, guide);
  const { sights } = await listSights(forage, { site, all: true });
  const edited = new Set(guide.sightEdits.map(({ sightId }) => sightId));
  const shown = sights.filter(({ sightId }) => edited.has(sightId));
  for (const { sightId } of shown) edited.delete(sightId);
  await print(shown.length > 0 ? sightTable(shown) : 'No sight is edited.');
  if (edited.size > 0) await print(`\nEdits of sights that this version lacks: ${[...edited].join(', ')}`);
}

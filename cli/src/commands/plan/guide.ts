// What an operator sets by hand. Each command prints the site's guide as it then is.
import { readFile, stat } from 'node:fs/promises';
import { Guide, GuideServiceDefinition, invalidArgument, MAX_WAY_POINTS, type Ways } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Command, Option } from 'commander';
import { connected, type GlobalOptions } from '../../connect.ts';
import { siteOption } from '../../option-values.ts';
import { counted, print, printable, printJson } from '../../terminal/output.ts';
import { Progress } from '../../terminal/progress.ts';
import { formatTable } from '../../terminal/table.ts';
import { formatPoint } from './walk-table.ts';

const MAX_WAYS_FILE_MB = 400;
const HOURS_HELP = 'opening hours, such as "Mo-Sa 09:00-18:00; Dec 25 off"';

interface GuideOptions extends GlobalOptions {
  site: string;
  hours?: string | false;
  ways?: string | false;
}

interface SpotOptions extends GuideOptions {
  name?: string | false;
  hidden?: boolean;
  closed?: boolean;
}

export function addGuideCommands(program: Command): void {
  program
    .command('guide')
    .description("show or set a site's opening hours and paths")
    .addOption(siteOption().makeOptionMandatory())
    .option('--hours <rules>', HOURS_HELP)
    .option('--no-hours', 'always open')
    .option('--ways <file>', "the paths that walks follow: GeoJSON with OpenStreetMap's tags")
    .option('--no-ways', 'go back to straight lines')
    .action(connected(changeGuide));

  program
    .command('edit-spot')
    .description('name, hide or close a spot, in this build and later ones')
    .argument('<spot>', 'its id, from "forage spots"')
    .addOption(siteOption().makeOptionMandatory())
    .option('--name <text>', 'the name shown to people')
    .option('--no-name', 'remove the name')
    .option('--hidden', 'leave it out of walks and lists')
    .option('--no-hidden', 'show it again')
    .option('--hours <rules>', HOURS_HELP)
    .option('--no-hours', 'open whenever the site is')
    .addOption(new Option('--closed', 'the same as --hours off').conflicts('hours'))
    .action(connected(editSpot));
}

async function changeGuide(
  forage: Connection,
  { site: siteId, hours, ways, json }: GuideOptions,
): Promise<void> {
  const guides = forage.to(GuideServiceDefinition);
  const network = ways === undefined || ways === false ? undefined : await waysIn(ways);
  if (hours !== undefined) await guides.setOpeningHours({ siteId, openingHours: hours || '' });
  if (ways !== undefined) await guides.setWays({ siteId, ways: network });
  await printGuide(await guides.getGuide({ siteId }), json);
}

async function editSpot(forage: Connection, options: SpotOptions, [spotId]: string[]): Promise<void> {
  const { site: siteId, name, hidden, closed, hours = closed ? 'off' : undefined, json } = options;
  const guide = await forage.to(GuideServiceDefinition).editSpot({
    siteId,
    spotId: spotId.toLowerCase(),
    displayName: name === false ? '' : name,
    hidden,
    openingHours: hours === false ? '' : hours,
  });
  await printGuide(guide, json);
}

async function waysIn(file: string): Promise<Ways> {
  const tooLarge = (limit: string): Error =>
    invalidArgument('ways', 'TOO_MANY_WAYS', `Clip the ways to the site, to at most ${limit}.`);
  if ((await stat(file)).size > MAX_WAYS_FILE_MB * 2 ** 20) throw tooLarge(`${MAX_WAYS_FILE_MB} MB`);
  const { readWays } = await import('@forage/formats/walks');
  const { ways, skippedCount } = readWays(await readFile(file));
  const pointCount = ways.reduce((sum, { points }) => sum + points.length, 0);
  if (pointCount > MAX_WAY_POINTS) throw tooLarge(counted(MAX_WAY_POINTS, 'point'));
  if (skippedCount > 0)
    new Progress().log(`Left out ${counted(skippedCount, 'feature')} that cannot be walked.`);
  return { ways };
}

function printGuide(guide: Guide, json = false): Promise<void> {
  if (json) return printJson(Guide, guide);
  const { openingHours, ways, spotEdits } = guide;
  const edits = formatTable(spotEdits, [
    { heading: 'Spot', cell: (edit) => edit.spotId },
    { heading: 'Where', cell: (edit) => formatPoint(edit.location!) },
    { heading: 'Name', cell: (edit) => edit.displayName },
    { heading: 'Hidden', cell: (edit) => (edit.hidden ? 'yes' : '') },
    { heading: 'Hours', cell: (edit) => edit.openingHours },
  ]);
  return print(
    [
      `Hours: ${printable(openingHours) || 'always open'}`,
      `Paths: ${ways ? `${counted(ways.wayCount, 'way')}, ${ways.stepsCount} of them steps` : 'none, so legs are straight lines'}`,
      ...(spotEdits.length > 0 ? ['', edits] : []),
    ].join('\n'),
  );
}

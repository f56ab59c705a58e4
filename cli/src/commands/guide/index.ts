// What an operator sets by hand. Each command prints the site's guide as it then is.
import { GuideServiceDefinition, SiteServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Command, Option } from 'commander';
import { connected, type GlobalOptions } from '../../connect.ts';
import { encodingOption, siteOption } from '../../option-values.ts';
import { contactOption, endpointOption } from '../../outside.ts';
import { sayNextStep } from '../../terminal/next-step.ts';
import type { MapOptions } from './map-files.ts';
import { printGuide } from './print-guide.ts';
import { storeMapFiles } from './store-map.ts';

const OVERPASS_API = 'https://overpass-api.de/api/interpreter';
const HOURS_HELP = 'opening hours, such as "Mo-Sa 09:00-18:00; Dec 25 off"';

interface GuideOptions extends GlobalOptions {
  site: string;
  hours?: string | false;
}

interface PhotoOptions {
  excludePhoto?: string[];
  includePhoto?: string[];
}

interface SpotOptions extends GuideOptions {
  name?: string | false;
  hidden?: boolean;
  closed?: boolean;
}

export function addGuideCommands(program: Command): void {
  program
    .command('guide')
    .description("show or set a site's map, landmarks, opening hours and excluded photos")
    .addOption(siteOption().makeOptionMandatory())
    .option('--hours <rules>', HOURS_HELP)
    .option('--no-hours', 'always open')
    .option('--map <files...>', 'OpenStreetMap data: .osm.pbf, .osm, Overpass JSON or GeoJSON, also in gzip')
    .option('--no-map', 'remove the map')
    .option('--download-map', "ask Overpass for the site's map")
    .addOption(
      endpointOption('--overpass-api', 'where Overpass answers', OVERPASS_API).env('FORAGE_OVERPASS_API'),
    )
    .addOption(contactOption('Overpass is given'))
    .option('--landmarks <file>', 'your own named places: a table of name, latitude and longitude')
    .option('--no-landmarks', 'remove them')
    .addOption(encodingOption())
    .option('--elevation <file>', 'the height of the ground: a GeoTIFF')
    .option('--no-elevation', 'take the site to be level')
    .addOption(
      new Option('--ways <file>', "replace only the map's paths, from a file as for --map").conflicts([
        'map',
        'downloadMap',
      ]),
    )
    .option('--no-ways', "remove the map's paths")
    .option('--exclude-photo <ids...>', 'never feature these photos')
    .option('--include-photo <ids...>', 'undo that')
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

/** Every file is read before anything changes, so that a bad one leaves the site as it was. */
async function changeGuide(
  forage: Connection,
  options: GuideOptions & MapOptions & PhotoOptions,
): Promise<void> {
  const { site: siteId, hours, excludePhoto, includePhoto, json } = options;
  const { readMapFiles } = await import('./map-files.ts');
  const guides = forage.to(GuideServiceDefinition);
  const { area, servingVersion } = await forage.to(SiteServiceDefinition).getSite({ siteId });
  const files = await readMapFiles(area!, options);
  if (excludePhoto ?? includePhoto)
    await guides.excludePhotos({ siteId, photoIds: excludePhoto, includedPhotoIds: includePhoto });
  if (hours !== undefined) await guides.setOpeningHours({ siteId, openingHours: hours || '' });
  await storeMapFiles(forage, siteId, files);
  await printGuide(await guides.getGuide({ siteId }), json);
  if (!servingVersion) sayNextStep('guide', siteId, options);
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

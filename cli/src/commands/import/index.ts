import { type Command, InvalidArgumentError, Option } from 'commander';
import { connected } from '../../connect.ts';
import { encodingOption, parseBox, siteOption } from '../../option-values.ts';
import { contactOption, endpointOption } from '../../outside.ts';
import type { ImportOptions } from './run-import.ts';

const COMMONS_API = 'https://commons.wikimedia.org/w/api.php';

export function addImportCommands(program: Command): void {
  program
    .command('import')
    .description('store photos, and create their site if it is new')
    .argument(
      '[path...]',
      'tables, JSON, YFCC100M, exports, images or folders of them; "-" is standard input',
    )
    .addOption(siteOption('the site (default: every site whose area holds a photo)'))
    .option('--bbox <w,s,e,n>', "a new site's area (default: 50 km around the densest place)", parseBox)
    .addOption(new Option('--outline <file>', "a new site's area, as GeoJSON polygons").conflicts('bbox'))
    .option('--zone <name>', "a new site's time zone (default: found from its area)")
    .option('--personal', "a new site is of one's own photos: count visits instead of photographers")
    .option('--user <id>', 'the photographer of photos that name none')
    .option(
      '--source <name>',
      "where the ids come from (default: flickr or commons for their formats, else the site's)",
    )
    .option('--column <field=name>', "a field's column, by name or number; may be repeated", parseColumn)
    .addOption(new Option('--date-order <order>', 'how to read 03/04/2012').choices(['dmy', 'mdy']))
    .option(
      '--crs <code>',
      "a table's coordinate system, such as EPSG:32632 (default: as declared, or WGS 84)",
    )
    .addOption(encodingOption())
    .option('--images <dir>', "a folder of the records' images, paired by file name or photo id")
    .option('--download-images', 'fetch the images that have no file from their addresses')
    .option('--no-images', 'store no pixels')
    .option('--rejects <file>', 'list the rejected records there, as CSV')
    .option('--dry-run', 'show what would be stored, and change nothing')
    .option('--commons', "read the site's photos from Wikimedia Commons")
    .addOption(contactOption('Commons and image hosts are given'))
    .addOption(
      endpointOption('--commons-api', 'where Commons answers', COMMONS_API).env('FORAGE_COMMONS_API'),
    )
    // The parsers load only when they are needed.
    .action(
      connected<ImportOptions>(async (forage, options, paths) =>
        (await import('./run-import.ts')).runImport(forage, options, paths),
      ),
    );

  program
    .command('photos')
    .description("print a site's photos as JSON Lines, which import back unchanged")
    .addOption(siteOption().makeOptionMandatory())
    .action(
      connected<{ site: string }>(async (forage, { site }) =>
        (await import('./export-photos.ts')).exportPhotos(forage, site),
      ),
    );
}

function parseColumn(text: string, earlier?: Record<string, string>): Record<string, string> {
  const [, field, name] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('Give FIELD=NAME, such as user=owner.');
  return { ...earlier, [field.trim().toLowerCase()]: name.trim() };
}

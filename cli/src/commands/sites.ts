import {
  type Fields,
  ListSitesResponse,
  listAll,
  Site,
  SiteServiceDefinition,
  type SiteSettings,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Box, boxSize, type Point } from '@forage/geo';
import type { Command } from 'commander';
import { connected, type GlobalOptions } from '../connect.ts';
import { parseBox, parseNumber, parsePoint, siteOption } from '../option-values.ts';
import { print, printJson } from '../terminal/output.ts';
import { FORAGE } from '../terminal/program-name.ts';
import { formatTable } from '../terminal/table.ts';

interface SiteChanges extends Fields<SiteSettings> {
  site: string;
  name?: string;
  bbox?: Box;
}

export function addSiteCommands(program: Command): void {
  program
    .command('sites')
    .description('list the sites')
    .option('--near <lat,lon>', 'only those within 25 km, nearest first', parsePoint)
    .option('--yaml', 'write them out, with their hours and edits, for "forage apply"')
    .action(connected(listSites));

  program
    .command('site')
    .description('show a site, or change it for its next build')
    .addOption(siteOption().makeOptionMandatory())
    .option('--name <text>', 'the name shown to people')
    .option('--bbox <w,s,e,n>', 'its area', parseBox)
    .option('--personal', "for one's own photos: count visits instead of photographers")
    .option('--no-personal', 'count photographers')
    .option('--spelling-only', 'compare tags by spelling, and never fetch the text model')
    .option('--no-spelling-only', 'compare them by meaning')
    .option('--view-weight <n>', 'the weight of a view in social popularity', parseNumber)
    .option('--like-weight <n>', 'the weight of a like in social popularity', parseNumber)
    .action(connected(showSite));
}

/** Changes only what is given. */
export function changeSite(forage: Connection, changes: SiteChanges): Promise<Site> {
  const { site: siteId, name, bbox, personal, spellingOnly, viewWeight, likeWeight } = changes;
  const given = {
    display_name: name,
    area: bbox,
    'settings.personal': personal,
    'settings.spelling_only': spellingOnly,
    'settings.view_weight': viewWeight,
    'settings.like_weight': likeWeight,
  };
  const updateMask = Object.entries(given).flatMap(([path, value]) => (value === undefined ? [] : [path]));
  const sites = forage.to(SiteServiceDefinition);
  if (updateMask.length === 0) return sites.getSite({ siteId });
  const site = {
    siteId,
    displayName: name,
    area: { bounds: bbox },
    settings: { personal, spellingOnly, viewWeight, likeWeight },
  };
  return sites.updateSite({ site, updateMask });
}

export function allSites(forage: Connection, near?: Point): Promise<Site[]> {
  return listAll(
    (paging) => forage.to(SiteServiceDefinition).listSites({ near, ...paging }),
    (page) => page.sites,
  );
}

async function listSites(
  forage: Connection,
  { near, json, yaml }: GlobalOptions & { near?: Point; yaml?: boolean },
): Promise<void> {
  const sites = await allSites(forage, near);
  if (yaml) return print(await (await import('./apply/write-sites.ts')).sitesAsYaml(forage, sites));
  const advice = near ? 'None is within 25 km.' : `Create one with "${FORAGE} import FILE --site ID".`;
  if (json) return printJson(ListSitesResponse, { sites, nextPageToken: '' });
  await print(sites.length > 0 ? siteTable(sites) : `No sites. ${advice}`);
}

async function showSite(forage: Connection, options: GlobalOptions & SiteChanges): Promise<void> {
  const site = await changeSite(forage, options);
  await (options.json ? printJson(Site, site) : print(siteTable([site])));
}

function siteTable(sites: Site[]): string {
  const size = ({ area }: Site): string => {
    const { widthMeters, heightMeters } = boxSize(area!.bounds!);
    return `${(widthMeters / 1000).toFixed(1)} x ${(heightMeters / 1000).toFixed(1)} km`;
  };
  return formatTable(sites, [
    { heading: 'Site', cell: (site) => site.siteId },
    { heading: 'Name', cell: (site) => site.displayName },
    { heading: 'Size', cell: size, alignRight: true },
    { heading: 'Zone', cell: (site) => site.timeZone },
    { heading: 'Counts', cell: (site) => (site.settings!.personal ? 'visits' : 'photographers') },
    {
      heading: 'Serving',
      cell: (site) => (site.servingVersion ? `version ${site.servingVersion}` : 'not built'),
    },
  ]);
}

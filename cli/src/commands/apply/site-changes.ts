import { isDeepStrictEqual } from 'node:util';
import { Area, ForageError, PhotoServiceDefinition, Site, SiteServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { asBounds } from '@forage/geo';
import { type Change, lineIfChanged } from './change.ts';
import type { DeclaredSite } from './sites-file.ts';

/** The change of a site's own record, and the site as it will then be. */
export async function siteChanges(
  forage: Connection,
  declared: DeclaredSite,
  stored: Site | undefined,
): Promise<{ site: Site; changes: Change[] }> {
  const { siteId, name, timeZone, source, personal, spellingOnly, viewWeight, likeWeight } = declared;
  const area = areaOf(declared);
  const sites = forage.to(SiteServiceDefinition);
  const wanted = Site.create({
    siteId,
    displayName: name,
    area,
    timeZone,
    source,
    settings: { personal, spellingOnly, viewWeight, likeWeight },
  });
  if (!stored) {
    const { newSite } = await forage
      .to(PhotoServiceDefinition)
      .importPhotos({ siteId, newSite: wanted, validateOnly: true });
    return {
      site: newSite!,
      changes: [{ lines: ['create'], make: () => sites.createSite({ site: wanted }) }],
    };
  }

  const fixed = [
    ...lineIfChanged('timeZone', stored.timeZone.toLowerCase(), timeZone?.toLowerCase()),
    ...lineIfChanged('source', stored.source, source),
  ];
  if (fixed.length > 0) {
    const message = `Its photos are stored by its time zone and source, so neither can change (${fixed.join(', ')}); correct the file, or delete the site first.`;
    throw new ForageError('FAILED_PRECONDITION', 'SITE_FIELD_FIXED', message);
  }
  const movesArea = area !== undefined && !isSameArea(stored.area!, area);
  const linesByField = Object.entries({
    display_name: lineIfChanged('name', stored.displayName, name),
    area: movesArea ? [`area: ${textOf(stored.area!)} -> ${textOf(area)}`] : [],
    'settings.personal': lineIfChanged('personal', stored.settings!.personal, personal),
    'settings.spelling_only': lineIfChanged(
      'spellingOnly',
      stored.settings!.spellingOnly ?? false,
      spellingOnly,
    ),
    'settings.view_weight': lineIfChanged('viewWeight', stored.settings!.viewWeight, viewWeight),
    'settings.like_weight': lineIfChanged('likeWeight', stored.settings!.likeWeight, likeWeight),
  }).filter(([, lines]) => lines.length > 0);
  const update = { site: wanted, updateMask: linesByField.map(([field]) => field) };
  if (linesByField.length === 0) return { site: stored, changes: [] };
  return {
    site: await sites.updateSite({ ...update, validateOnly: true }),
    changes: [{ lines: linesByField.flatMap(([, lines]) => lines), make: () => sites.updateSite(update) }],
  };
}

function areaOf({ bbox, outline, anchor }: DeclaredSite): Area | undefined {
  if (!bbox && !outline && !anchor) return undefined;
  return Area.create({ bounds: bbox, anchor, outline: outline?.map((points) => ({ points })) });
}

/** An anchor only says where a site began. Its bounds have since grown with its photos. */
function isSameArea(stored: Area, wanted: Area): boolean {
  if (stored.anchor || wanted.anchor) return Boolean(stored.anchor && wanted.anchor);
  const hasOutline = wanted.outline.length > 0;
  return (
    isDeepStrictEqual(stored.outline, wanted.outline) &&
    (hasOutline || isDeepStrictEqual(stored.bounds, wanted.bounds))
  );
}

function textOf({ bounds, outline, anchor }: Area): string {
  if (anchor) return 'around an anchor';
  if (outline.length > 0) return `an outline of ${outline.flatMap(({ points }) => points).length} points`;
  return asBounds(bounds!);
}

// Sites in the form that `forage apply` reads.
import { type Area, type Guide, GuideServiceDefinition, type Site, toSeconds } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Point } from '@forage/geo';
import { Document, isScalar, visit, type YAMLMap } from 'yaml';

/** An anchor is the place of somebody's photo, and these files end up in repositories. */
const ANCHOR_DECIMALS = 2;

export type WrittenEdit = { id: string } & Record<string, unknown>;

export async function sitesAsYaml(forage: Connection, sites: Site[]): Promise<string> {
  // Helm reads YAML 1.1, where a bare "off" is false.
  const document = new Document({ sites: {} }, { compat: 'yaml-1.1' });
  for (const { siteId, displayName, area, timeZone, source, settings } of sites) {
    const guide = await forage.to(GuideServiceDefinition).getGuide({ siteId });
    const fields = {
      name: displayName,
      ...writtenArea(area!),
      timeZone,
      source,
      ...settings,
      hours: guide.openingHours,
      excludedPhotos: guide.excludedPhotoIds,
    };
    const node: YAMLMap = document.createNode({ ...fields, ...writtenEdits(guide) });
    const stored = (['map', 'landmarks', 'elevation'] as const).filter((layer) => guide[layer]);
    if (stored.length > 0)
      node.comment = ` Stored, and kept unless you name a file here: ${stored.join(', ')}.`;
    document.setIn(['sites', siteId], node);
  }
  visit(document, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).trimEnd();
}

/** Without the values that say nothing. Later merges and splits come later, since they prevail. */
export function writtenEdits({
  spotEdits,
  sightEdits,
}: Pick<Guide, 'spotEdits' | 'sightEdits'>): Record<'spots' | 'sights', WrittenEdit[]> {
  const written = (id: string, fields: object): WrittenEdit => ({
    id,
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)),
  });
  return {
    spots: spotEdits.map(({ spotId, displayName, hidden, openingHours, location }) =>
      written(spotId, { name: displayName, hidden, hours: openingHours, at: pairOf(location!) }),
    ),
    sights: sightEdits
      .toSorted((first, second) => first.regrouping - second.regrouping)
      .map((edit) =>
        written(edit.sightId, {
          name: edit.displayName,
          hidden: edit.hidden,
          hours: edit.openingHours,
          visit: edit.visitDuration && writtenDuration(toSeconds(edit.visitDuration)),
          regrouped: edit.regrouping > 0,
          splitFrom: edit.splitFromSightId,
          at: edit.spotLocations.map(pairOf),
        }),
      ),
  };
}

function writtenArea({ bounds, outline, anchor }: Area): object {
  if (anchor) return { anchor: pairOf(anchor).map((degrees) => Number(degrees.toFixed(ANCHOR_DECIMALS))) };
  if (outline.length > 0) return { outline: outline.map(({ points }) => points.map(pairOf)) };
  return { bbox: [bounds!.west, bounds!.south, bounds!.east, bounds!.north] };
}

function writtenDuration(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60}m` : `${seconds}s`;
}

function pairOf({ latitude, longitude }: Point): number[] {
  return [latitude, longitude];
}

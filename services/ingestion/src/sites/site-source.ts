import type { Site } from '@forage/api';
import { checkedSource, ownSource, type SiteRecord } from '@forage/catalog';
import { areasOverlap, type Box, roundedOutwards } from '@forage/geo';
import type { Records } from '../records.ts';

/** What is kept of a deleted site's place is no more exact than this, since the site may have been someone's home. */
const ROUGH_STEPS_PER_DEGREE = 10;

/**
 * The source of a new site's unnamed ids. Sites that overlap share one, so that a town and its piazza hold the same
 * people, and so does a site that is made from the same file.
 */
export async function chooseSource(
  records: Records,
  { siteId, area, source }: Site,
  inputDigest: string,
): Promise<Pick<SiteRecord, 'source' | 'neighborSources'>> {
  const named = checkedSource(source, 'site.source');
  if (named) return { source: named, neighborSources: [] };
  const sameInput = inputDigest ? await records.importedInputs.list({ digest: inputDigest }) : [];
  const oldestFirst = (await records.sites.list()).sort(
    (first, second) => +first.createTime! - +second.createTime!,
  );
  const overlapping = oldestFirst.filter((other) => areasOverlap(area!, other.area!));
  const deleted = (await records.deletedSites.list()).filter(
    (other) =>
      other.siteId === siteId ||
      (other.roughBounds &&
        areasOverlap(area!, { bounds: other.roughBounds, outline: [], anchor: undefined })),
  );
  const [chosen = ownSource(siteId), ...others] = new Set(
    [...sameInput, ...overlapping, ...deleted].map((other) => other.source),
  );
  return { source: chosen, neighborSources: others };
}

export function roughBounds(bounds: Box): Box {
  return roundedOutwards(bounds, ROUGH_STEPS_PER_DEGREE);
}

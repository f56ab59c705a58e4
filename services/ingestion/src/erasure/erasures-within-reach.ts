import { type Erasure, type Viewer, withinReach } from '@forage/api';

/** The unfinished erasures that concern a viewer's sites, with no other site named. */
export function erasuresWithinReach(erasures: Erasure[], viewer: Viewer): Erasure[] {
  if (!viewer.sitePatterns) return erasures;
  return erasures
    .map((erasure) => ({ ...erasure, sites: withinReach(erasure.sites, viewer) }))
    .filter(({ sites }) => sites.length > 0);
}

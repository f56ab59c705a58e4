import { joinPages, listAll, type Sight, type Spot } from '@forage/api';
import type { CallOptions } from '@forage/api/client';
import { forage } from './client.ts';

export interface SiteSpots {
  /** Most popular first. */
  spots: Spot[];
  spotsById: Map<string, Spot>;
  /** Most photographed first, each with at least one of the spots. */
  sights: SightWithSpots[];
  /** Every spot has the default gain curve. */
  staysAssumed: boolean;
}

export interface SightWithSpots extends Sight {
  /** Most popular first. */
  spots: Spot[];
}

export const NO_SPOTS: SiteSpots = { spots: [], spotsById: new Map(), sights: [], staysAssumed: false };

export async function loadSpots(siteId: string, options: CallOptions): Promise<SiteSpots> {
  const [{ spots, staysAssumed }, allSights] = await Promise.all([
    joinPages((paging) => forage.planner.listSpots({ siteId, ...paging }, options), 'spots'),
    listAll(
      (paging) => forage.sights.listSights({ siteId, ...paging }, options),
      (page) => page.sights,
    ),
  ]);
  const spotsById = new Map(spots.map((spot) => [spot.spotId, spot]));
  const sights = allSights
    .map((sight) => ({ ...sight, spots: sight.spotIds.flatMap((spotId) => spotsById.get(spotId) ?? []) }))
    .filter((sight) => sight.spots.length > 0)
    .sort((a, b) => b.photographerCount - a.photographerCount);
  return { spots, spotsById, sights, staysAssumed };
}

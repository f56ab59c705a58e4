import { pages, type Spot } from '@forage/api';
import type { CallOptions } from '@forage/api/client';
import { forage } from './client.ts';

export interface SiteSpots {
  /** Most popular first. */
  spots: Spot[];
  spotsById: Map<string, Spot>;
  /** Every spot has the default gain curve. */
  staysAssumed: boolean;
}

export const NO_SPOTS: SiteSpots = { spots: [], spotsById: new Map(), staysAssumed: false };

export async function loadSpots(siteId: string, options: CallOptions): Promise<SiteSpots> {
  const spots: Spot[] = [];
  let staysAssumed = false;
  for await (const page of pages((paging) => forage.planner.listSpots({ siteId, ...paging }, options))) {
    spots.push(...page.spots);
    staysAssumed = page.staysAssumed;
  }
  return { spots, staysAssumed, spotsById: new Map(spots.map((spot) => [spot.spotId, spot])) };
}

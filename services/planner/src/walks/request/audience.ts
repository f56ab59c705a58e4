import { Audience } from '@forage/api';
import type { ModelSpot, SiteModel } from '../../sites/site-model.ts';

/** From 0 to 1. Undefined for everyone, and for an audience that the site has too few of. */
export function popularityAmong(spot: ModelSpot, audience: Audience): number | undefined {
  if (audience === Audience.LOCALS) return spot.localPopularity;
  return audience === Audience.TOURISTS ? spot.touristPopularity : undefined;
}

export function audienceToFollow(asked: Audience, { spots }: SiteModel): Audience {
  return spots.some((spot) => popularityAmong(spot, asked) !== undefined) ? asked : Audience.UNSPECIFIED;
}

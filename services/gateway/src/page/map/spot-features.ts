import type { Spot } from '@forage/api';
import type { Feature } from 'geojson';
import type { Wish } from '../app/wish.ts';
import { COLORS } from './colors.ts';
import { pointFeature } from './features.ts';

export interface SpotLook {
  /** Unset: the whole day. */
  hour: number | undefined;
  showsAudiences: boolean;
  wish: Pick<Wish, 'must' | 'avoid'>;
  openSpot: Spot | undefined;
  /** They step back behind a walk. */
  isBehindWalk: boolean;
}

const [MIN_RADIUS, MAX_RADIUS] = [2.5, 20];
/** A spot leans to an audience whose odds there are this many times those at the site's usual spot. */
const LEANING_ODDS = 1.3;

/** A spot's area stands for its popularity. All hours share one scale, so quiet hours look quiet. */
export function spotFeatures(spots: Spot[], look: SpotLook): Feature[] {
  const { hour, wish } = look;
  const peak = spots.reduce(
    (most, spot) => Math.max(most, spot.popularity * Math.max(0, ...spot.hourlyShares)),
    0,
  );
  const usualOdds = odds(usualLocalShare(spots));
  return spots.map((spot) => {
    const size = hour === undefined ? spot.popularity : (spot.popularity * spot.hourlyShares[hour]) / peak;
    const isAvoided = wish.avoid.includes(spot.spotId);
    const isMarked = spot === look.openSpot || wish.must.includes(spot.spotId);
    const plainOutline = isAvoided ? COLORS.spot : COLORS.halo;
    const opacity = look.isBehindWalk && !look.showsAudiences && !isMarked ? 0.5 : 0.85;
    return pointFeature(spot.location!, {
      spotId: spot.spotId,
      radius: Math.max(MIN_RADIUS, MAX_RADIUS * Math.sqrt(size || 0)),
      color: look.showsAudiences ? audienceColor(spot, usualOdds) : COLORS.spot,
      opacity: isAvoided ? 0 : opacity,
      outline: isMarked ? COLORS.ink : plainOutline,
      outlineWidth: isMarked || isAvoided ? 2 : 1,
    });
  });
}

function audienceColor({ localShare }: Spot, usualOdds: number): string {
  if (localShare === undefined) return COLORS.unknown;
  if (odds(localShare) > usualOdds * LEANING_ODDS) return COLORS.locals;
  return odds(localShare) < usualOdds / LEANING_ODDS ? COLORS.tourists : COLORS.mixed;
}

function usualLocalShare(spots: Spot[]): number {
  let [locals, everyone] = [0, 0];
  for (const { localShare, photographerCount } of spots) {
    if (localShare === undefined) continue;
    locals += localShare * photographerCount;
    everyone += photographerCount;
  }
  return locals / everyone;
}

function odds(share: number): number {
  return share / (1 - share);
}

import { NameSource, type Spot, type Stop } from '@forage/api';
import type { Feature } from 'geojson';
import type { SightWithSpots } from '../api/spots.ts';
import type { Wish } from '../app/wish.ts';
import { COLORS } from './colors.ts';
import { pointFeature } from './features.ts';

export interface MarkerLook {
  /** Unset: the whole day. */
  hour: number | undefined;
  showsAudiences: boolean;
  /** Of all visits to the site's sights. */
  usualLocalShare: number | undefined;
  wish: Pick<Wish, 'must' | 'avoid'>;
  openSpot: Spot | undefined;
  /** They step back behind a walk. */
  isBehindWalk: boolean;
}

/** A spot, or a sight that stands in for its spots. */
type Marked = Pick<
  Spot,
  'spotId' | 'sightId' | 'location' | 'popularity' | 'hourlyShares' | 'localShare' | 'photographerCount'
>;

/** "On Bold Street" adds little to a map, so only the leading sights show a name of that kind. */
const DESCRIBED_COUNT = 5;
const [MIN_RADIUS, MAX_RADIUS] = [2.5, 17];
/** A spot leans to an audience whose odds there are this many times the usual ones. */
const LEANING_ODDS = 1.3;

/** A marker's area stands for its popularity. All hours share one scale, so quiet hours look quiet. */
export function spotMarkers(spots: Marked[], look: MarkerLook): Feature[] {
  const { hour, wish } = look;
  const peak = spots.reduce(
    (most, spot) => Math.max(most, spot.popularity * Math.max(0, ...spot.hourlyShares)),
    0,
  );
  const usualOdds = odds(look.usualLocalShare ?? NaN);
  return spots.map((spot) => {
    const size = hour === undefined ? spot.popularity : (spot.popularity * spot.hourlyShares[hour]) / peak;
    const isIn = (list: string[]): boolean => list.includes(spot.spotId) || list.includes(spot.sightId);
    const isAvoided = isIn(wish.avoid);
    const isMarked = spot.spotId === look.openSpot?.spotId || isIn(wish.must);
    const plainOutline = isAvoided ? COLORS.spot : COLORS.halo;
    const opacity = look.isBehindWalk && !look.showsAudiences && !isMarked ? 0.35 : 0.85;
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

/** Each opens its sight's most popular spot. One that a stop is for has no name, since the stop does. */
export function sightMarkers(sights: SightWithSpots[], look: MarkerLook, stops: Stop[]): Feature[] {
  const marked = sights.map(({ spots, ...sight }) => ({
    ...sight,
    spotId: (spots.find((spot) => spot === look.openSpot) ?? spots[0]).spotId,
    hourlyShares: spots[0].hourlyShares.map((_, hour) => meanOver(spots, (spot) => spot.hourlyShares[hour])!),
    localShare: meanOver(spots, (spot) => spot.localShare),
  }));
  const isNamed = ({ sightId, nameSource }: SightWithSpots, rank: number): boolean =>
    !stops.some((stop) => stop.sightId === sightId) &&
    (nameSource !== NameSource.DESCRIPTION || rank < DESCRIBED_COUNT);
  return spotMarkers(marked, look).map((marker, rank) => ({
    ...marker,
    properties: {
      ...marker.properties,
      rank,
      isBehindWalk: look.isBehindWalk,
      ...(isNamed(sights[rank], rank) && { name: sights[rank].displayName }),
    },
  }));
}

function audienceColor({ localShare }: Marked, usualOdds: number): string {
  if (localShare === undefined || Number.isNaN(usualOdds)) return COLORS.unknown;
  if (odds(localShare) > usualOdds * LEANING_ODDS) return COLORS.locals;
  return odds(localShare) < usualOdds / LEANING_ODDS ? COLORS.tourists : COLORS.mixed;
}

/** Weighed by photographers, over the spots that have a value. */
function meanOver(spots: Marked[], valueOf: (spot: Marked) => number | undefined): number | undefined {
  let [sum, photographerCount] = [0, 0];
  for (const spot of spots) {
    const value = valueOf(spot);
    if (value === undefined) continue;
    sum += value * spot.photographerCount;
    photographerCount += spot.photographerCount;
  }
  return photographerCount > 0 ? sum / photographerCount : undefined;
}

function odds(share: number): number {
  return share / (1 - share);
}

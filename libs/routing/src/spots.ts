import type { Point } from '@forage/geo';
import { MOBILITIES, type Mobility, type Network, type Profile } from './network.ts';
import { type PackedPositions, packPositions } from './position.ts';
import { Router } from './router.ts';

/** A spot farther from any way is taken to be out of reach: on the water, say, or behind a fence. */
const MAX_SPOT_OFF_WAY_METERS = 100;

export type SpotPositions = Record<Mobility, PackedPositions>;

/** All that is slow about the distances among a site's spots. It grows with their number, not with its square. */
export function locateSpots(network: Network, spots: Point[]): SpotPositions {
  const byProfile = new Map<Profile, PackedPositions>();
  const entries = MOBILITIES.map((mobility) => {
    const profile = network.profiles[mobility];
    if (!byProfile.has(profile)) {
      const router = new Router(network, mobility);
      byProfile.set(
        profile,
        packPositions(spots.map((spot) => router.locate(spot, MAX_SPOT_OFF_WAY_METERS))),
      );
    }
    return [mobility, byProfile.get(profile)!] as const;
  });
  return Object.fromEntries(entries) as SpotPositions;
}

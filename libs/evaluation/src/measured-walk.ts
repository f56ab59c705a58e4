import type { Leg, Stop, Walk } from '@forage/api';

/** What the measures read of a planned walk. Thousands are kept, and most of one is photos, lines and words. */
export interface MeasuredWalk extends Pick<Walk, 'taste'> {
  stops: Pick<Stop, 'spotId' | 'sightId' | 'location' | 'gain' | 'stayDuration'>[];
  legs: Pick<Leg, 'duration' | 'waitDuration'>[];
}

export function measuredPartOf({ stops, legs, taste }: Walk): MeasuredWalk {
  return {
    stops: stops.map(({ spotId, sightId, location, gain, stayDuration }) => ({
      spotId,
      sightId,
      location,
      gain,
      stayDuration,
    })),
    legs: legs.map(({ duration, waitDuration }) => ({ duration, waitDuration })),
    taste,
  };
}

import { type Break, invalidArgument, toSeconds } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import type { ZoneClock } from '@forage/time';
import type { ModelSight, ModelSpot, SiteModel } from '../../sites/site-model.ts';
import type { Waypoint } from '../../travel/terrain.ts';
import { notFound, sightNamed } from './named-spots.ts';
import { type LocalTime, readLocalTime } from './start-time.ts';

/** One of a request's breaks, set on its site. */
export interface FixedStop {
  /** Such as `breaks[0]`. */
  field: string;
  name: string;
  waypoint: Waypoint;
  /** For a booked visit: the spot at which it begins. */
  entrance: ModelSpot | undefined;
  time: LocalTime;
  staySeconds: number;
}

export function fixedStopsOf(
  breaks: Break[],
  { siteId }: { siteId: string },
  model: SiteModel,
  clock: ZoneClock,
): FixedStop[] {
  return breaks.map(({ location, sight: text, localTime, duration, displayName }, index) => {
    const field = `breaks[${index}]`;
    const sight = text ? sightNamed(text, model, `${field}.sight`) : undefined;
    const entrance = sight && entranceOf(sight);
    if (text && !entrance) throw notFound(siteId, text, `${field}.sight`);
    const length = duration ?? sight?.visitDuration ?? sight?.insideDuration;
    if (!length) throw invalidArgument(`${field}.duration`, 'INVALID_BREAK', 'Say how long the break takes.');
    return {
      field,
      name: displayName || sight?.displayName || 'Break',
      waypoint: entrance ?? { location: location! },
      entrance,
      time: readLocalTime(localTime, clock, `${field}.local_time`, 'INVALID_BREAK'),
      staySeconds: Math.ceil(toSeconds(length)),
    };
  });
}

/** The spot that stands for a visit inside: the most popular there, or else the nearest. */
export function entranceOf({ spots, location }: ModelSight): ModelSpot | undefined {
  const shown = spots.filter(({ hidden }) => !hidden);
  const metersTo = (spot: ModelSpot): number => distanceMeters(spot.location, location!);
  return shown.find(({ inside }) => inside) ?? shown.sort((a, b) => metersTo(a) - metersTo(b))[0];
}

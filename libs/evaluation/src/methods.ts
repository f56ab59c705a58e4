// What is compared. Each method is a request to the same planner.
import {
  type Fields,
  type PaperSettings,
  type PlanWalkRequest,
  type Spot,
  Strategy,
  toDuration,
} from '@forage/api';
import { seedFrom } from '@forage/random';
import { SECONDS_PER_DAY } from '@forage/time';
import type { RealWalk } from './real-walks.ts';
import type { SpotMap } from './spot-map.ts';

/** The planner's limits. */
const MAX = { avoidedSpots: 1000, requiredSpots: 50, excludedPhotos: 10_000 };

/** What a method may know, all of it from the other folds. */
export interface Training {
  map: SpotMap;
  popularPath: (budgetSeconds: number) => Spot[];
}

export interface Method {
  name: string;
  description: string;
  /** What to add to the real walk's start, end and times. */
  ask: (real: RealWalk, training: Training) => Fields<PlanWalkRequest>;
}

const paper = (paperSettings: Fields<PaperSettings>): Fields<PlanWalkRequest> => ({
  strategy: Strategy.PAPER,
  paperSettings,
});
const BY_SOCIAL = paper({ gainWeight: 0, socialWeight: 1, locationWeight: 0, meanStays: true });
const BY_LOCATION = paper({ gainWeight: 0, socialWeight: 0, locationWeight: 1, meanStays: true });

export const RANDOM: Method = {
  name: 'BL1',
  description: 'random spots, mean stays',
  ask: ({ photoIds }) => paper({ randomSeed: seedFrom(photoIds[0]), meanStays: true }),
};
export const PAPER: Method = { name: 'PR2', description: 'gain and both popularities', ask: () => paper({}) };
export const DEFAULT: Method = {
  name: 'Default',
  description: 'spots, order and stays together',
  ask: () => ({}),
};
export const PERSONAL: Method = {
  name: 'PR3',
  description: "PR2 with the photographer's taste",
  // A trip never feeds the profile that predicts it. One too long to leave out gets no profile.
  ask: ({ userId, source, photoIds }) =>
    photoIds.length > MAX.excludedPhotos
      ? paper({})
      : { ...paper({}), userId, source, excludedPhotoIds: photoIds },
};
const POPULAR_PATH: Method = {
  name: 'Path',
  description: 'the most popular observed path',
  ask: ({ seconds }, { map, popularPath }) => {
    const onPath = new Set(popularPath(seconds));
    const others = map.spots.filter((spot) => !onPath.has(spot)).slice(0, MAX.avoidedSpots);
    return {
      ...BY_LOCATION,
      avoidedSpotIds: others.map(({ spotId }) => spotId),
      maxStopCount: Math.max(1, onPath.size),
    };
  },
};

export const VERDICT_METHODS = [RANDOM, PAPER, DEFAULT];

/** As the paper describes them, BL2 is PR-A1 and BL3 is PR-A2. */
export const TABLE_II_METHODS: Method[] = [
  RANDOM,
  { name: 'BL2', description: 'social popularity, mean stays', ask: () => BY_SOCIAL },
  { name: 'BL3', description: 'location popularity, mean stays', ask: () => BY_LOCATION },
  POPULAR_PATH,
  { name: 'PR-A1', description: 'as BL2', ask: () => BY_SOCIAL },
  { name: 'PR-A2', description: 'as BL3', ask: () => BY_LOCATION },
  {
    name: 'PR1',
    description: 'gain alone',
    ask: () => paper({ gainWeight: 1, socialWeight: 0, locationWeight: 0 }),
  },
  PAPER,
  PERSONAL,
  DEFAULT,
];

/** Figure 9: the real trip's own spots, with time to spare, so that only the rule for stays differs. */
function retrace(name: string, meanStays: boolean): Method {
  return {
    name,
    description: name,
    ask: (real, { map }) => {
      const requiredSpotIds = [...new Set(map.along(real))]
        .slice(0, MAX.requiredSpots)
        .map(({ spotId }) => spotId);
      const maxStopCount = Math.max(1, requiredSpotIds.length);
      return {
        ...paper({ meanStays }),
        requiredSpotIds,
        maxStopCount,
        duration: toDuration(SECONDS_PER_DAY),
      };
    },
  };
}

export const OPTIMAL_STAYS = retrace('optimal stays', false);
export const MEAN_STAYS = retrace('mean stays', true);

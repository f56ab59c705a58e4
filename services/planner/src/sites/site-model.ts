import {
  type CharacterModel,
  encodeEach,
  type GainCurve,
  type GainModel,
  type Guide,
  type MicroPoi,
  type Sight,
  type SightModel,
  SpotCharacter,
  type SpotGain,
  type SpotModel,
  type SpotProfile,
  type TopicModel,
} from '@forage/api';
import type { Point } from '@forage/geo';
import { HoursReader, type HoursSite, type OpeningHours } from '@forage/guide';
import type { Mobility } from '@forage/routing';
import { type Horizon, spotHorizons } from '@forage/sun';
import { isPhotographedAfterDark } from '../light/evidence.ts';
import { sumOfTallies, type Tally, tallyOf } from '../light/lift.ts';
import { MappedGround, type Routes } from '../travel/mapped-ground.ts';
import { StraightLines } from '../travel/straight-lines.ts';
import type { Terrain, Waypoint } from '../travel/terrain.ts';
import { footfallAmong } from './footfall.ts';
import { withGuide } from './guided-model.ts';
import { ownViewMetersAmong } from './own-view.ts';
import { TripLifts } from './trip-lifts.ts';

/** On the heap, with their nested objects. */
const BYTES = { site: 4000, spot: 2900, sight: 800, microPoi: 200, transit: 100 };
/** A server lets garbage grow to half of its live heap before collecting it, so what lives there costs that too. */
const GARBAGE_FACTOR = 1.5;

/** All that the planner knows of a spot. */
export interface ModelSpot
  extends
    Omit<SpotProfile, `${string}By${'Sun' | 'Month'}`>,
    SpotGain,
    Omit<SpotCharacter, 'name' | 'photos'> {
  index: number;
  location: Point;
  curve: GainCurve;
  microPois: MicroPoi[];
  bySun: Tally;
  byMonth: Tally;
  photographedAfterDark: boolean;
  /** How many people are about, from 0 to 1. */
  footfall: number;
  /** A `SpotCharacter` with only its photos. Decoded, they would be most of a model, and few are ever shown. */
  encodedPhotos: Uint8Array;
  sight: ModelSight;
  /** Where to point the camera. */
  bearingDegrees: number | undefined;
  /** Around the place to stand. Only with a map. */
  horizon: Horizon | undefined;
  /** Around the side of its subject that faces the camera. */
  subjectHorizon: Horizon | undefined;
  /** Within its sight's walls, so that the sight's entry fee applies. */
  inside: boolean;
  vantage: string;
  /** An operator's name for it, or else its sight's. */
  displayName: string;
  /** Also when its sight is. */
  hidden: boolean;
  /** An operator's, for this spot alone. */
  openingHours: string;
  /** When its own hours, its sight's, and for a spot inside the map's, all allow a stop. */
  hours: OpeningHours | undefined;
}

/** A sight with an operator's edits applied. */
export interface ModelSight extends Sight {
  index: number;
  /** Most popular first, hidden ones included. */
  spots: ModelSpot[];
  /** The map's, for going inside. */
  hoursInside: OpeningHours | undefined;
}

/** One model version under its site's guide, without anything that grows with the number of photos. */
export interface SiteModel {
  version: number;
  guideRevision: number;
  /** Most popular first. */
  spots: ModelSpot[];
  spotsById: Map<string, ModelSpot>;
  /** Most photographed first. */
  sights: ModelSight[];
  /** The same without an operator's edits. */
  foundSights: Sight[];
  bySun: Tally;
  byMonth: Tally;
  /** The months of each concept that has a season. */
  conceptSeasons: Map<string, number[]>;
  staysAssumed: boolean;
  /** Gain is counted in frames at one site and in visual words at another. Dividing by this mean alpha evens that. */
  usualSlope: number;
  /** From this distance on, two spots have each a view of its own. */
  ownViewMeters: number;
  tripLifts: TripLifts;
  strayMetersPerHour: number;
  /** Of the spots' photographers, those who were on a trip through several. Zero without times of day. */
  walkerShare: number;
  hours: OpeningHours | undefined;
  hoursReader: HoursReader;
  /** How fast people walk on level ground here. */
  metersPerSecond: number;
  /** Of the map, or empty. */
  attribution: string;
  hasWays: boolean;
  /** For one walk. Straight lines when the site has no map, or the start or the end lies off it. */
  terrainFor(endpoints: Waypoint[], mobility: Mobility): Terrain;
  sizeBytes: number;
}

export interface ModelSources {
  site: HoursSite;
  version: number;
  spotModel: Pick<SpotModel, 'spots' | 'microPois' | 'hourlyShares'>;
  gainModel: GainModel;
  characterModel?: Pick<CharacterModel, 'spots'>;
  topicModel?: Pick<TopicModel, 'seasons'>;
  sightModel: SightModel;
  routes: Routes | undefined;
  horizons?: Uint8Array | undefined;
  guide: Guide;
}

export function siteModelOf(sources: ModelSources, spots = [...spotsOf(sources)]): SiteModel {
  const { site, version, spotModel, gainModel, sightModel, routes, guide } = sources;
  const locations = spots.map(({ location }) => location);
  const ownViewMeters = ownViewMetersAmong(locations);
  const tripLifts = new TripLifts(gainModel.sampleTrips, locations, ownViewMeters);
  const straightLines = new StraightLines(gainModel.transit!);
  const heapBytes =
    BYTES.site +
    BYTES.spot * spots.length +
    BYTES.sight * sightModel.sights.length +
    BYTES.microPoi * spotModel.microPois.length +
    BYTES.transit * gainModel.transit!.transits.length;
  const unguided: SiteModel = {
    version,
    guideRevision: 0,
    spots,
    spotsById: new Map(spots.map((spot) => [spot.spotId, spot])),
    sights: [],
    foundSights: sightModel.sights,
    bySun: sumOfTallies(spots.map(({ bySun }) => bySun)),
    byMonth: sumOfTallies(spots.map(({ byMonth }) => byMonth)),
    conceptSeasons: new Map(sources.topicModel?.seasons.map(({ concept, months }) => [concept, months])),
    staysAssumed: gainModel.staysAssumed,
    usualSlope: spots.reduce((sum, { curve }) => sum + curve.alpha / spots.length, 0),
    ownViewMeters,
    tripLifts,
    strayMetersPerHour: gainModel.strayMetersPerHour,
    walkerShare:
      spots.reduce((sum, { walkerCount }) => sum + walkerCount, 0) /
      spots.reduce((sum, { photographerCount }) => sum + photographerCount, 0),
    hours: undefined,
    hoursReader: new HoursReader(site),
    metersPerSecond: straightLines.groundMetersPerSecond,
    attribution: '',
    hasWays: routes !== undefined,
    terrainFor: terrainChoice(straightLines, routes && new MappedGround(routes, locations)),
    sizeBytes:
      GARBAGE_FACTOR * heapBytes +
      spots.reduce((sum, { encodedPhotos }) => sum + encodedPhotos.length, 0) +
      tripLifts.sizeBytes +
      (routes?.sizeBytes ?? 0) +
      (sources.horizons?.length ?? 0),
  };
  return withGuide(unguided, guide);
}

/** Apart from `siteModelOf`, whose closures would keep every source in memory. */
function terrainChoice(straightLines: Terrain, ground: MappedGround | undefined): SiteModel['terrainFor'] {
  return (endpoints, mobility) => ground?.terrainFor(endpoints, mobility) ?? straightLines;
}

/** One at a time, so that a server can answer other calls in between. */
export function* spotsOf({
  spotModel,
  gainModel,
  characterModel,
  sightModel,
  horizons,
}: ModelSources): Generator<ModelSpot> {
  const sights = sightModel.sights.map((sight, index): ModelSight => ({
    ...sight,
    index,
    spots: [],
    hoursInside: undefined,
  }));
  const placed = spotModel.spots.map(({ spotId, location }) => ({
    spotId,
    location: location!,
    microPois: [] as MicroPoi[],
  }));
  for (const microPoi of spotModel.microPois) placed[microPoi.spot]?.microPois.push(microPoi);
  const characters = placed.map((_, index) => characterModel?.spots[index] ?? SpotCharacter.create());
  const photos = encodeEach(
    SpotCharacter,
    characters.map((character) => ({ name: '', concepts: [], photos: character.photos })),
  );
  const footfallAt = footfallAmong(sightModel.sights);
  for (const [index, { spotId, location, microPois }] of placed.entries()) {
    const [profile, gain, character] = [spotModel.spots[index], gainModel.spots[index], characters[index]];
    const view = sightModel.views[index];
    const sight = sights[view.sight];
    const [horizon, subjectHorizon] = horizons ? spotHorizons(horizons, index) : [];
    const bySun = tallyOf(profile.peopleBySun, profile.nearbyBySun);
    // Spreading the three would give every spot a hidden class of its own, which is large and slows each read.
    yield {
      index,
      spotId,
      location,
      radiusMeters: profile.radiusMeters,
      photoCount: profile.photoCount,
      photographerCount: profile.photographerCount,
      popularity: profile.popularity,
      socialPopularity: profile.socialPopularity,
      hourlyShares: profile.hourlyShares,
      peakHour: profile.peakHour,
      bySun,
      byMonth: tallyOf(profile.peopleByMonth, profile.nearbyByMonth),
      photographedAfterDark: isPhotographedAfterDark(bySun, spotModel.hourlyShares),
      seasonMonths: profile.seasonMonths,
      footfall: footfallAt(location),
      microPois,
      curve: gain.curve!,
      rSquared: gain.rSquared,
      stayCount: gain.stayCount,
      walkerCount: gain.walkerCount,
      meanGain: gain.meanGain,
      meanStaySeconds: gain.meanStaySeconds,
      minStaySeconds: gain.minStaySeconds,
      maxStaySeconds: gain.maxStaySeconds,
      concepts: character.concepts,
      localShare: character.localShare,
      localPopularity: character.localPopularity,
      touristPopularity: character.touristPopularity,
      encodedPhotos: photos[index],
      sight,
      bearingDegrees: view.bearingDegrees,
      horizon,
      subjectHorizon,
      inside: view.inside,
      vantage: view.vantage,
      displayName: sight.displayName,
      hidden: false,
      openingHours: '',
      hours: undefined,
    };
  }
}

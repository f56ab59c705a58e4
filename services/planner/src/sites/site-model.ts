import {
  type CharacterModel,
  encodeEach,
  type FeaturedPhoto,
  gainAfter,
  type GainCurve,
  type GainModel,
  type Guide,
  type MicroPoi,
  SETUP_SECONDS,
  SpotCharacter,
  type SpotEdit,
  type SpotGain,
  type SpotModel,
  type SpotProfile,
  type Ways,
} from '@forage/api';
import type { Point } from '@forage/geo';
import type { Tombstones } from '@forage/platform';
import { type OpeningHours, readOpeningHours } from '../guides/opening-hours.ts';
import { combineEdits, spotOfEdit } from '../guides/spot-edits.ts';
import { StraightLines } from '../travel/straight-lines.ts';
import { WayNetwork } from '../travel/way-network.ts';

/** On the heap, with their nested objects. */
const BYTES = { site: 4000, spot: 1650, microPoi: 200, transit: 100 };
/** A server lets garbage grow to half of its live heap before collecting it, so what lives there costs that too. */
const GARBAGE_FACTOR = 1.5;
const SHOWN_PHOTOS = 3;

/** All that the planner knows of a spot. */
export interface ModelSpot extends SpotProfile, SpotGain, Omit<SpotCharacter, 'name' | 'photos'> {
  index: number;
  location: Point;
  curve: GainCurve;
  microPois: MicroPoi[];
  /** A `SpotCharacter` with only its photos. Decoded, they would be most of a model, and few are ever shown. */
  encodedPhotos: Uint8Array;
  displayName: string;
  hidden: boolean;
  hours: OpeningHours | undefined;
}

/** One model version under its site's guide, without anything that grows with the number of photos. */
export interface SiteModel {
  version: number;
  /** Most popular first. */
  spots: ModelSpot[];
  spotsById: Map<string, ModelSpot>;
  hourlyShares: number[];
  staysAssumed: boolean;
  /** Gain is counted in frames at one site and in visual words at another. Dividing by this makes them alike. */
  usualGain: number;
  hours: OpeningHours | undefined;
  straightLines: StraightLines;
  ways: WayNetwork | undefined;
  waysWithoutSteps: WayNetwork | undefined;
  sizeBytes: number;
}

export interface ModelSources {
  version: number;
  spotModel: Pick<SpotModel, 'spots' | 'microPois' | 'hourlyShares'>;
  gainModel: GainModel;
  characterModel?: Pick<CharacterModel, 'spots'>;
  guide: Guide;
  ways: Ways | undefined;
}

export function siteModelOf(sources: ModelSources): SiteModel {
  const { version, spotModel, gainModel, guide } = sources;
  const spots = spotsOf(sources);
  const locations = spots.map(({ location }) => location);
  const allWays = sources.ways?.ways;
  const ways = allWays && new WayNetwork(allWays, locations);
  const level = allWays?.filter(({ steps }) => !steps);
  const waysWithoutSteps = level?.length === allWays?.length ? ways : new WayNetwork(level!, locations);
  const heapBytes =
    BYTES.site +
    BYTES.spot * spots.length +
    BYTES.microPoi * spotModel.microPois.length +
    BYTES.transit * gainModel.transit!.transits.length;
  return {
    version,
    spots,
    spotsById: new Map(spots.map((spot) => [spot.spotId, spot])),
    hourlyShares: spotModel.hourlyShares,
    staysAssumed: gainModel.staysAssumed,
    usualGain: spots.reduce(
      (sum, spot) => sum + gainAfter(spot.curve, SETUP_SECONDS + spot.meanStaySeconds) / spots.length,
      0,
    ),
    hours: readOpeningHours(guide.openingHours),
    straightLines: new StraightLines(gainModel.transit!),
    ways,
    waysWithoutSteps,
    sizeBytes:
      GARBAGE_FACTOR * heapBytes +
      spots.reduce((sum, { encodedPhotos }) => sum + encodedPhotos.length, 0) +
      (ways?.sizeBytes ?? 0) +
      (waysWithoutSteps === ways ? 0 : waysWithoutSteps!.sizeBytes),
  };
}

export type Erasures = Pick<Tombstones, 'has'>;

export function shownPhotos({ encodedPhotos }: ModelSpot, erasures: Erasures): FeaturedPhoto[] {
  const { photos } = SpotCharacter.decode(encodedPhotos);
  return photos.filter(({ userId }) => !erasures.has(userId)).slice(0, SHOWN_PHOTOS);
}

function spotsOf({ spotModel, gainModel, characterModel, guide }: ModelSources): ModelSpot[] {
  const placed = spotModel.spots.map(({ spotId, location }) => ({
    spotId,
    location: location!,
    edits: [] as SpotEdit[],
    microPois: [] as MicroPoi[],
  }));
  for (const edit of guide.spotEdits) spotOfEdit(edit, placed)?.edits.push(edit);
  for (const microPoi of spotModel.microPois) placed[microPoi.spot]?.microPois.push(microPoi);
  const characters = placed.map((_, index) => characterModel?.spots[index] ?? SpotCharacter.create());
  const photos = encodeEach(
    SpotCharacter,
    characters.map((character) => ({ name: '', concepts: [], photos: character.photos })),
  );
  return placed.map(({ spotId, location, edits, microPois }, index) => {
    const { displayName, hidden, openingHours } = combineEdits(edits);
    const [profile, gain, character] = [spotModel.spots[index], gainModel.spots[index], characters[index]];
    // Spreading the three would give every spot a hidden class of its own, which is large and slows each read.
    return {
      index,
      spotId,
      location,
      radiusMeters: profile.radiusMeters,
      photoCount: profile.photoCount,
      photographerCount: profile.photographerCount,
      popularity: profile.popularity,
      socialPopularity: profile.socialPopularity,
      hourlyShares: profile.hourlyShares,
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
      displayName: displayName || character.name,
      hidden,
      hours: readOpeningHours(openingHours),
    };
  });
}

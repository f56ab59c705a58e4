import {
  type CharacterModel,
  encodeEach,
  gainAfter,
  type GainCurve,
  type GainModel,
  type Guide,
  type MicroPoi,
  SETUP_SECONDS,
  Sight,
  type SightModel,
  SpotView,
  SpotCharacter,
  type SpotEdit,
  type SpotGain,
  type SpotModel,
  type SpotProfile,
  type Ways,
} from '@forage/api';
import type { Point } from '@forage/geo';
import { type OpeningHours, readOpeningHours } from '../guides/opening-hours.ts';
import { combineEdits, spotOfEdit } from '../guides/spot-edits.ts';
import { StraightLines } from '../travel/straight-lines.ts';
import type { Mobility, Terrain, Waypoint } from '../travel/terrain.ts';
import { WayNetwork } from '../travel/way-network.ts';

/** On the heap, with their nested objects. */
const BYTES = { site: 4000, spot: 1750, sight: 450, microPoi: 200, transit: 100 };
/** A server lets garbage grow to half of its live heap before collecting it, so what lives there costs that too. */
const GARBAGE_FACTOR = 1.5;

/** All that the planner knows of a spot. */
export interface ModelSpot extends SpotProfile, SpotGain, Omit<SpotCharacter, 'name' | 'photos'> {
  index: number;
  location: Point;
  curve: GainCurve;
  microPois: MicroPoi[];
  /** A `SpotCharacter` with only its photos. Decoded, they would be most of a model, and few are ever shown. */
  encodedPhotos: Uint8Array;
  sight: ModelSight;
  /** Where to point the camera. */
  bearingDegrees: number | undefined;
  /** Within its sight's walls, so that the sight's entry fee applies. */
  inside: boolean;
  vantage: string;
  /** An operator's name for it, or else its sight's. */
  displayName: string;
  /** Also when its sight is. */
  hidden: boolean;
  /** When its own hours, its sight's, and for a spot inside the map's, all allow a stop. */
  hours: OpeningHours | undefined;
}

/** A sight with an operator's edits applied. */
export interface ModelSight extends Sight {
  index: number;
  /** Most popular first, hidden ones included. */
  spots: ModelSpot[];
}

/** One model version under its site's guide, without anything that grows with the number of photos. */
export interface SiteModel {
  version: number;
  /** Most popular first. */
  spots: ModelSpot[];
  spotsById: Map<string, ModelSpot>;
  /** Most photographed first. */
  sights: ModelSight[];
  hourlyShares: number[];
  staysAssumed: boolean;
  /** Gain is counted in frames at one site and in visual words at another. Dividing by this makes them alike. */
  usualGain: number;
  hours: OpeningHours | undefined;
  /** How fast people walk on level ground here. */
  metersPerSecond: number;
  hasWays: boolean;
  /** For one walk. Straight lines when the site has no map, or the start or the end lies off it. */
  terrainFor(endpoints: Waypoint[], mobility: Mobility): Terrain;
  sizeBytes: number;
}

export interface ModelSources {
  version: number;
  spotModel: Pick<SpotModel, 'spots' | 'microPois' | 'hourlyShares'>;
  gainModel: GainModel;
  characterModel?: Pick<CharacterModel, 'spots'>;
  sightModel?: SightModel;
  guide: Guide;
  ways: Ways | undefined;
}

export function siteModelOf(sources: ModelSources): SiteModel {
  const { version, spotModel, gainModel, guide } = sources;
  const sightModel = sources.sightModel ?? {
    sights: spotModel.spots.map((spot, index) =>
      Sight.create({
        ...spot,
        sightId: spot.spotId,
        spotIds: [spot.spotId],
        displayName: sources.characterModel?.spots[index]?.name,
      }),
    ),
    views: spotModel.spots.map((_, sight) => SpotView.create({ sight })),
  };
  const sights = sightModel.sights.map((sight, index): ModelSight =>
    Object.assign(Sight.create(sight), { index, spots: [] }),
  );
  const spots = spotsOf(sources, sightModel.views, sights);
  for (const spot of spots) spot.sight.spots.push(spot);
  const locations = spots.map(({ location }) => location);
  const allWays = sources.ways?.ways;
  const ways = allWays && new WayNetwork(allWays, locations);
  const level = allWays?.filter(({ steps }) => !steps);
  const waysWithoutSteps = level?.length === allWays?.length ? ways : new WayNetwork(level!, locations);
  const straightLines = new StraightLines(gainModel.transit!);
  const heapBytes =
    BYTES.site +
    BYTES.spot * spots.length +
    BYTES.sight * sights.length +
    BYTES.microPoi * spotModel.microPois.length +
    BYTES.transit * gainModel.transit!.transits.length;
  return {
    version,
    spots,
    spotsById: new Map(spots.map((spot) => [spot.spotId, spot])),
    sights,
    hourlyShares: spotModel.hourlyShares,
    staysAssumed: gainModel.staysAssumed,
    usualGain: spots.reduce(
      (sum, spot) => sum + gainAfter(spot.curve, SETUP_SECONDS + spot.meanStaySeconds) / spots.length,
      0,
    ),
    hours: readOpeningHours(guide.openingHours),
    metersPerSecond: straightLines.groundMetersPerSecond,
    hasWays: ways !== undefined,
    terrainFor: terrainChoice(straightLines, ways, waysWithoutSteps),
    sizeBytes:
      GARBAGE_FACTOR * heapBytes +
      spots.reduce((sum, { encodedPhotos }) => sum + encodedPhotos.length, 0) +
      (ways?.sizeBytes ?? 0) +
      (waysWithoutSteps === ways ? 0 : waysWithoutSteps!.sizeBytes),
  };
}

/** Apart from `siteModelOf`, whose closures would keep every source in memory. */
function terrainChoice(
  straightLines: Terrain,
  ways?: WayNetwork,
  level?: WayNetwork,
): SiteModel['terrainFor'] {
  return (endpoints, mobility) =>
    (mobility === 'foot' ? ways : level)?.terrainFor(endpoints) ?? straightLines;
}

function spotsOf(
  { spotModel, gainModel, characterModel, guide }: ModelSources,
  views: SpotView[],
  sights: ModelSight[],
): ModelSpot[] {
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
    const view = views[index];
    const sight = sights[view.sight];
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
      sight,
      bearingDegrees: view.bearingDegrees,
      inside: view.inside,
      vantage: view.vantage,
      displayName: displayName || sight.displayName,
      hidden: hidden || sight.hidden,
      hours: readOpeningHours(openingHours),
    };
  });
}

// The `spots` stage (Rawat, sections IV-A and IV-B).
import { ForageError, type MicroPoi, type Snapshot, type SpotModel, type SpotProfile } from '@forage/api';
import { type Columns, localMeters, photoQualities } from '@forage/snapshot';
import { withoutEvents } from './events.ts';
import { contributorsByHour, peakHourOf, siteHourlyShares, spotHourlyShares } from './hourly-shares.ts';
import { fitMicroPois, type FittedMicroPoi, secondOfDayAtPlace } from './micro-pois.ts';
import { occasionFinder } from './occasions.ts';
import { SPOT_PARAMETERS } from './parameters.ts';
import { photoDensity } from './photo-density.ts';
import { socialPopularity, socialPopularityByContributor } from './social-popularity.ts';
import { assignSpotIds } from './spot-ids.ts';
import { gatherSpots, radiusMeters, type Spot } from './spots.ts';
import { findViewpoints } from './viewpoints.ts';
import { allRows, weighPhotos, type WeightedPhotos } from './weighted-photos.ts';

/** The mixture's part of the stage's time. */
const MIXTURE_PROGRESS = 0.85;

export function buildSpotModel(
  snapshot: Columns<Snapshot>,
  reportProgress: (fraction: number) => void = () => {},
): SpotModel {
  const { photos, microPois, spots } = findSpots(snapshot, (fraction) =>
    reportProgress(MIXTURE_PROGRESS * fraction),
  );
  const { frame, contributors } = photos;
  const { photographers, secondsOfDay } = snapshot;
  const qualities = photoQualities(snapshot);
  const occasionsAt = occasionFinder(snapshot, photos);
  const ids = assignSpotIds(spots, snapshot.knownSpots, frame);
  const hourlyShares = siteHourlyShares(
    contributorsByHour(allRows(snapshot), contributors, (row) => secondsOfDay[row]),
  );
  const countPhotographers = (rows: number[]): number => new Set(rows.map((row) => photographers[row])).size;
  const indexOfEachPhoto = (groups: { rows: number[] }[]): number[] => {
    const indices = Array<number>(photographers.length).fill(-1);
    groups.forEach(({ rows }, index) => rows.forEach((row) => (indices[row] = index)));
    return indices;
  };

  const hourlyCounts = spots.map(({ rows }) =>
    contributorsByHour(rows, contributors, (row) => secondOfDayAtPlace(snapshot, row)),
  );
  const profiles = spots.map((spot, index): SpotProfile => ({
    spotId: ids[index],
    location: frame.pointAt(spot.east, spot.north),
    radiusMeters: radiusMeters(spot, photos),
    photoCount: spot.rows.length,
    photographerCount: countPhotographers(spot.rows),
    popularity: spot.support / spots[0].support,
    socialPopularity: socialPopularityByContributor(spot.rows, qualities, contributors),
    hourlyShares: spotHourlyShares(hourlyCounts[index], hourlyShares),
    peakHour: peakHourOf(hourlyCounts[index]),
    ...occasionsAt(spot),
  }));

  const spotOf = new Map(spots.flatMap((spot, index) => spot.microPois.map((microPoi) => [microPoi, index])));
  const mostPhotos = microPois.reduce((most, { rows }) => Math.max(most, rows.length), 0);
  const components = microPois.map((microPoi): MicroPoi => ({
    location: frame.pointAt(microPoi.east, microPoi.north),
    secondOfDay: microPoi.secondOfDay,
    weight: microPoi.weight,
    spot: spotOf.get(microPoi) ?? -1,
    photoCount: microPoi.rows.length,
    photographerCount: countPhotographers(microPoi.rows),
    locationPopularity: microPoi.rows.length / mostPhotos,
    socialPopularity: socialPopularity(microPoi.rows, qualities),
  }));

  reportProgress(1);
  return {
    spots: profiles,
    microPois: components,
    photoSpots: indexOfEachPhoto(spots),
    photoMicroPois: indexOfEachPhoto(microPois),
    hourlyShares,
    density: photoDensity(snapshot, photos),
  };
}

function findSpots(
  snapshot: Columns<Snapshot>,
  onProgress: (fraction: number) => void,
): { photos: WeightedPhotos; microPois: FittedMicroPoi[]; spots: Spot[] } {
  for (const photos of weighPhotos(snapshot, localMeters(snapshot))) {
    if (photos.rows.length === 0) continue;
    const microPois = fitMicroPois(snapshot, photos, onProgress);
    const spots = gatherSpots(findViewpoints(photos, microPois), photos, microPois);
    if (spots.length > 0) return { photos, microPois, spots: withoutEvents(spots, snapshot) };
  }
  throw noSpots(snapshot);
}

function noSpots({ siteId, settings }: Columns<Snapshot>): ForageError {
  const { minContributors } = SPOT_PARAMETERS;
  const message = settings!.personal
    ? `No place in site "${siteId}" was photographed on ${minContributors} separate visits; add more photos, and build again.`
    : `No place in site "${siteId}" was photographed by ${minContributors} different people; add more photos or, if these are your own, make the site personal.`;
  return new ForageError('FAILED_PRECONDITION', 'NO_SPOTS', message);
}

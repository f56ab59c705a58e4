// The `spots` stage (Rawat, sections IV-A and IV-B).
import { ForageError, type MicroPoi, type Snapshot, type SpotModel, type SpotProfile } from '@forage/api';
import { type Columns, localMeters, photoQualities } from '@forage/snapshot';
import { siteHourlyShares, spotHourlyShares, votersByHour } from './hourly-shares.ts';
import { fitMicroPois, secondOfDayAtPlace } from './micro-pois.ts';
import { SPOT_PARAMETERS } from './parameters.ts';
import { photoDensity } from './photo-density.ts';
import { socialPopularity, socialPopularityByVoter } from './social-popularity.ts';
import { assignSpotIds } from './spot-ids.ts';
import { gatherSpots, radiusMeters } from './spots.ts';
import { findViewpoints } from './viewpoints.ts';
import { allRows, castVotes } from './votes.ts';

/** The mixture's part of the stage's time. */
const MIXTURE_PROGRESS = 0.85;

export function buildSpotModel(
  snapshot: Columns<Snapshot>,
  reportProgress: (fraction: number) => void = () => {},
): SpotModel {
  const votes = castVotes(snapshot, localMeters(snapshot));
  if (votes.rows.length === 0) throw noSpots(snapshot);
  const microPois = fitMicroPois(snapshot, votes, (fraction) => reportProgress(MIXTURE_PROGRESS * fraction));
  const spots = gatherSpots(findViewpoints(votes, microPois), votes, microPois);
  if (spots.length === 0) throw noSpots(snapshot);

  const { frame, voters } = votes;
  const { photographers, secondsOfDay } = snapshot;
  const qualities = photoQualities(snapshot);
  const ids = assignSpotIds(spots, snapshot.knownSpots, frame);
  const hourlyShares = siteHourlyShares(votersByHour(allRows(snapshot), voters, (row) => secondsOfDay[row]));
  const countPhotographers = (rows: number[]): number => new Set(rows.map((row) => photographers[row])).size;
  const indexOfEachPhoto = (groups: { rows: number[] }[]): number[] => {
    const indices = Array<number>(photographers.length).fill(-1);
    groups.forEach(({ rows }, index) => rows.forEach((row) => (indices[row] = index)));
    return indices;
  };

  const profiles = spots.map((spot, index): SpotProfile => ({
    spotId: ids[index],
    location: frame.pointAt(spot.east, spot.north),
    radiusMeters: radiusMeters(spot, votes),
    photoCount: spot.rows.length,
    photographerCount: countPhotographers(spot.rows),
    popularity: spot.support / spots[0].support,
    socialPopularity: socialPopularityByVoter(spot.rows, qualities, voters),
    hourlyShares: spotHourlyShares(
      votersByHour(spot.rows, voters, (row) => secondOfDayAtPlace(snapshot, row)),
      hourlyShares,
    ),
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
    density: photoDensity(snapshot, votes),
  };
}

function noSpots({ siteId, settings }: Columns<Snapshot>): ForageError {
  const { minVoters } = SPOT_PARAMETERS;
  const message = settings!.personal
    ? `No place in site "${siteId}" was photographed on ${minVoters} separate visits; add more photos, then run "forage build --site ${siteId} --personal" again.`
    : `No place in site "${siteId}" was photographed by ${minVoters} different people; add more photos or, if these are your own, run "forage build --site ${siteId} --personal".`;
  return new ForageError('FAILED_PRECONDITION', 'NO_SPOTS', message);
}

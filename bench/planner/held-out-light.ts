// Do the sun and the month predict where people photograph? Photographers are dealt into four folds. Spots are learned
// from three, and each model gives the chance of the spot at which a photo of the fourth was taken, given its time.
//
//   npx tsx bench/planner/held-out-light.ts
import type { Photo, SpotModel } from '@forage/api';
import { type Box, distanceMeters, type Point } from '@forage/geo';
import { forEachShare, snapshotOf, sum } from '@forage/snapshot';
import { sunAt } from '@forage/sun';
import { formatIsoTime, monthOf, SECONDS_PER_DAY, SECONDS_PER_HOUR, ZoneClock } from '@forage/time';
import { estimate, type Sample } from '../../libs/evaluation/src/statistics.ts';
import { SPOT_PARAMETERS } from '../../services/clustering/src/parameters.ts';
import { buildSpotModel } from '../../services/clustering/src/spot-model.ts';
import { believableTime } from '../../services/ingestion/src/photos/capture-time.ts';
import {
  monthLifts,
  sumOfTallies,
  sunLift,
  tallyOf,
  underSun,
} from '../../services/planner/src/light/lift.ts';
import { readPhotos } from '../../test/support/real-sights.ts';
import { isPresent, LIVERPOOL_CENTER, sharedPath } from '../support/shared-data.ts';

const FOLD_COUNT = 4;

interface Moment {
  location: Point;
  epochSeconds: number;
  secondOfDay: number;
  day: number;
}

/** What multiplies each spot's photographers at a moment. */
type Model = (model: SpotModel) => (moment: Moment) => number[];

const MODELS = {
  none:
    ({ spots }) =>
    () =>
      spots.map(() => 1),
  clock:
    ({ spots }) =>
    ({ secondOfDay }) =>
      spots.map(({ hourlyShares }) => hourlyShares[Math.floor(secondOfDay / SECONDS_PER_HOUR)]),
  sun({ spots }) {
    const tallies = spots.map(({ peopleBySun, nearbyBySun }) => tallyOf(peopleBySun, nearbyBySun));
    const site = sumOfTallies(tallies);
    return ({ location, epochSeconds }) => {
      const occasion = underSun(sunAt(location, new Date(1000 * epochSeconds)), site);
      return tallies.map((tally) => sunLift(tally, occasion, 1));
    };
  },
  month({ spots }) {
    const dated = spots.map((spot) => ({
      ...spot,
      byMonth: tallyOf(spot.peopleByMonth, spot.nearbyByMonth),
    }));
    const site = sumOfTallies(dated.map(({ byMonth }) => byMonth));
    return ({ day }) => dated.map(monthLifts(monthOf(day * SECONDS_PER_DAY), site));
  },
} satisfies Record<string, Model>;

type Name = keyof typeof MODELS;

const SITES: { name: string; timeZone: string; bounds?: Box; pairs: [Name, Name][] }[] = [
  {
    name: 'pisa',
    timeZone: 'Europe/Rome',
    bounds: { west: 10.38, south: 43.7, east: 10.42, north: 43.73 },
    pairs: [
      ['sun', 'clock'],
      ['sun', 'none'],
      ['clock', 'none'],
      ['month', 'none'],
    ],
  },
  {
    name: 'liverpool',
    timeZone: 'Europe/London',
    bounds: LIVERPOOL_CENTER,
    pairs: [
      ['sun', 'clock'],
      ['sun', 'none'],
      ['clock', 'none'],
      ['month', 'none'],
    ],
  },
  { name: 'dresden', timeZone: 'Europe/Berlin', pairs: [['month', 'none']] },
];

/** With the capture time that an import would keep. */
function asImported(photo: Photo, clock: ZoneClock): Photo {
  const time = believableTime(photo.takenTime, photo.uploadTime, clock);
  return { ...photo, takenTime: typeof time === 'string' ? '' : formatIsoTime(time) };
}

/** For each pair of models, the difference in bits at each held-out photo. A person counts once for a spot. */
function scoreFold(model: SpotModel, photos: Photo[], site: (typeof SITES)[number]): Sample[][] {
  const { takenSeconds, secondsOfDay, takenDays, photographers } = snapshotOf(
    { siteId: '', ...site },
    photos,
  );
  const spotOfRow = photos.map(({ location }) => {
    const meters = model.spots.map((spot) => distanceMeters(spot.location!, location!));
    const least = Math.min(...meters);
    return least <= SPOT_PARAMETERS.viewMeters ? meters.indexOf(least) : -1;
  });
  const visits = spotOfRow.map((spot, row) => spot + model.spots.length * photographers[row]);
  return site.pairs.map((pair) => {
    const known = pair.includes('month') ? takenDays : takenSeconds;
    const rows = [...photos.keys()].filter((row) => spotOfRow[row] >= 0 && !Number.isNaN(known[row]));
    const models = pair.map((name) => (MODELS[name] as Model)(model));
    const samples: Sample[] = [];
    forEachShare(rows, visits, (row, share) => {
      const moment = {
        location: photos[row].location!,
        epochSeconds: takenSeconds[row],
        secondOfDay: secondsOfDay[row],
        day: takenDays[row],
      };
      const [first, second] = models.map((at) => {
        const odds = at(moment).map((factor, spot) => factor * model.spots[spot].photographerCount);
        return Math.log2(odds[spotOfRow[row]] / sum(odds));
      });
      samples.push({ userId: photos[row].userId, value: share * (first - second), per: share });
    });
    return samples;
  });
}

const results: object[] = [];
for (const site of SITES) {
  const file = sharedPath(`photos/${site.name}.csv`);
  if (!isPresent(file)) continue;
  const clock = ZoneClock.of(site.timeZone);
  const photos = (await readPhotos(file, site.bounds)).map((photo) => asImported(photo, clock));
  const folds = new Map(
    [...new Set(photos.map(({ userId }) => userId))].map((id, seat) => [id, seat % FOLD_COUNT]),
  );
  const scores = Array.from({ length: FOLD_COUNT }, (_, fold) => {
    const part = (isHeldOut: boolean): Photo[] =>
      photos.filter(({ userId }) => (folds.get(userId) === fold) === isHeldOut);
    return scoreFold(
      buildSpotModel(snapshotOf({ siteId: site.name, ...site }, part(false))),
      part(true),
      site,
    );
  });
  site.pairs.forEach(([model, against], pair) => {
    const { mean, standardError } = estimate(scores.flatMap((samples) => samples[pair]))!;
    results.push({
      site: site.name,
      model,
      against,
      'bits gained': +mean.toFixed(4),
      '±': +standardError!.toFixed(4),
    });
  });
}
console.table(results);

// The spots stage alone on a simulated site. One size a process, so that the peak memory is its own.
//
//   npx tsx bench/mixture/scale.ts [PHOTOS [SPOTS]]
import { distanceMeters } from '@forage/geo';
import { CENTRAL_PARK_SIZED_SITE, simulateSite } from '@forage/simulator';
import { snapshotOf } from '@forage/snapshot';
import { buildSpotModel } from '../../services/clustering/src/spot-model.ts';
import { timed } from '../support/measure.ts';

const [photoCount = CENTRAL_PARK_SIZED_SITE.photoCount, spotCount = CENTRAL_PARK_SIZED_SITE.spotCount] =
  process.argv.slice(2).map(Number);
const site = simulateSite({ ...CENTRAL_PARK_SIZED_SITE, photoCount, spotCount });
const snapshot = snapshotOf({ siteId: 'simulated', timeZone: 'UTC' }, site.photos());
const { result: model, seconds, cpuSeconds } = await timed(() => buildSpotModel(snapshot));
const recovered = site.spots.filter((planted) =>
  model.spots.some(({ location }) => distanceMeters(location!, planted.location) < planted.spreadMeters),
);

console.log(
  `${photoCount} simulated photos: ${recovered.length} of ${spotCount} planted spots among ${model.spots.length} found, ` +
    `${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} s of CPU), peak ${process.resourceUsage().maxRSS >> 10} MB`,
);

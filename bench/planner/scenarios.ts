import { join } from 'node:path';
import {
  type Fields,
  GuideServiceDefinition,
  listAll,
  Pace,
  PlannerServiceDefinition,
  type PlanWalkRequest,
  type Spot,
  toDuration,
} from '@forage/api';
import type { Box } from '@forage/geo';
import type { Random } from '@forage/random';
import { simulateSite, writeCsv } from '@forage/simulator';
import { gridOfWays, pointIn } from '../support/ground.ts';
import type { Server } from '../support/server.ts';
import {
  bboxOption,
  isPresent,
  LIVERPOOL_CENTER,
  LIVERPOOL_FILE,
  LIVERPOOL_MAPS,
  liverpoolMaps,
  PIAZZA,
  PISA_FILE,
} from '../support/shared-data.ts';

export interface Scenario {
  name: string;
  /** Gets a twentieth of the requests, and no comparison. */
  isLong?: boolean;
  request(random: Random): Fields<PlanWalkRequest>;
}

export async function piazzaScenarios(server: Server): Promise<Scenario[]> {
  if (!isPresent(PISA_FILE)) return [];
  const spots = await buildSite(server, 'pisa', PISA_FILE, PIAZZA);
  const request: Scenario['request'] = (random) => ({
    ...anyWalk(random, 'pisa', PIAZZA),
    duration: toDuration(2 * 3600),
  });
  return [{ name: `piazza, ${spots.length} spots, 2 h`, request }];
}

export async function liverpoolScenarios(server: Server): Promise<Scenario[]> {
  if (!isPresent(LIVERPOOL_FILE) || !isPresent(LIVERPOOL_MAPS)) return [];
  const spots = await buildSite(server, 'liverpool', LIVERPOOL_FILE, LIVERPOOL_CENTER);
  server.run('guide', '--site', 'liverpool', '--map', ...liverpoolMaps());
  const request: Scenario['request'] = (random) => ({
    ...anyWalk(random, 'liverpool', LIVERPOOL_CENTER),
    start: spots[random.index(spots.length)].location,
    duration: toDuration(4 * 3600),
  });
  return [{ name: `Liverpool with its map, ${spots.length} spots, 4 h`, request }];
}

/** A simulated park with a grid of paths, opening hours and edited spots. */
export async function parkScenarios(server: Server, folder: string): Promise<Scenario[]> {
  const siteId = 'park';
  const park = simulateSite({ seed: 1, photoCount: 128_000, spotCount: 310 });
  await writeCsv(join(folder, 'park.csv'), park.photos());
  const spots = await buildSite(server, siteId, join(folder, 'park.csv'), park.bounds);
  const guides = server.connection.to(GuideServiceDefinition);
  await guides.setWays({ siteId, ways: { ways: gridOfWays(park.bounds) } });
  await guides.setOpeningHours({ siteId, openingHours: '06:00-22:00' });
  for (const { spotId } of spots.filter((_, rank) => rank % 10 === 0)) {
    await guides.editSpot({ siteId, spotId, openingHours: '10:00-13:00,14:00-17:00' });
  }

  const ids = spots.filter((_, rank) => rank % 10 !== 0).map(({ spotId }) => spotId);
  const request: Scenario['request'] = (random) => {
    random.shuffle(ids);
    return {
      ...anyWalk(random, siteId, park.bounds),
      duration: toDuration(4 * 3600),
      requiredSpotIds: ids.slice(0, 2),
      avoidedSpotIds: ids.slice(2, 7),
      seenSpotIds: ids.slice(7, 10),
      openEnd: random.next() < 0.5,
      avoidSteps: random.next() < 0.5,
      maxStopCount: 30,
      pace: random.next() < 0.5 ? Pace.RELAXED : Pace.BRISK,
    };
  };
  const name = `simulated park, ${spots.length} spots, 4 h, all options`;
  return [
    { name, request },
    { name: `${name}, 3 alternatives`, request: (random) => ({ ...request(random), alternativeCount: 3 }) },
  ];
}

/** A simulated city without a map. Its days are too long for a hundredfold search to be worth the wait. */
export async function cityScenarios(server: Server, folder: string): Promise<Scenario[]> {
  const city = simulateSite({ seed: 2, photoCount: 200_000, spotCount: 4000 });
  await writeCsv(join(folder, 'city.csv'), city.photos());
  const spots = await buildSite(server, 'city', join(folder, 'city.csv'), city.bounds);
  const lasting = (name: string, hours: number, dayCount: number): Scenario => ({
    name: `simulated city, ${spots.length} spots, ${name}`,
    isLong: true,
    request: (random) => ({
      ...anyWalk(random, 'city', city.bounds),
      duration: toDuration(hours * 3600),
      dayCount,
    }),
  });
  return [lasting('3 days of 8 h', 8, 3), lasting('24 h', 24, 1)];
}

async function buildSite(server: Server, siteId: string, file: string, bounds: Box): Promise<Spot[]> {
  server.run('import', file, '--site', siteId, bboxOption(bounds));
  server.run('build', '--site', siteId);
  const { listSpots } = server.connection.to(PlannerServiceDefinition);
  return listAll(
    (page) => listSpots({ siteId, ...page }),
    (page) => page.spots,
  );
}

function anyWalk(random: Random, siteId: string, bounds: Box): Fields<PlanWalkRequest> {
  const start = pointIn(bounds, random.next(), random.next());
  return { siteId, start, localStartTime: `2027-05-01T${8 + random.index(10)}:15` };
}

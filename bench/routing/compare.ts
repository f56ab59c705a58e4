// The foot router beside OSRM's foot profile, on central Helsinki. Times are CPU seconds.
import { type MapFeature, Shape, SiteMap } from '@forage/api';
import { lineMeters, type Point } from '@forage/geo';
import { featureOf, pointsOf, ringsOf } from '@forage/map';
import { readMap } from '@forage/map/read';
import { Random } from '@forage/random';
import { Router } from '@forage/routing';
import { buildNetwork } from '@forage/routing/build';
import { median, rounded, timed } from '../support/measure.ts';
import { runPython } from '../support/python.ts';
import { scratchFolder } from '../support/scratch.ts';
import { isPresent, sharedPath } from '../support/shared-data.ts';

const FILE = sharedPath('maps/extracts/helsinki-centre.osm.pbf');
const BOUNDS = { west: 24.9352, south: 60.1642, east: 24.9534, north: 60.1791 };
const PLACE_COUNT = 300;
const LEG_COUNT = 3000;
const OFF_WAY_METERS = 100;

interface PeerResult {
  firstAnswerSeconds: number;
  tableSeconds: number;
  meters: (number | null)[][];
}

if (isPresent(FILE)) await compare();

async function compare(): Promise<void> {
  const firstAnswer = await timed(async () => {
    const map = await readMap([FILE]);
    const router = routerOf(map);
    const places = placesOn(map);
    router.path(router.locate(places[0], OFF_WAY_METERS)!, router.locate(places[1], OFF_WAY_METERS)!);
    return { map, router, places };
  });
  const { map, router, places } = firstAnswer.result;
  const tableSeconds: number[] = [];
  for (let round = 0; round < 15; round++) {
    const table = await timed(() => {
      const positions = places.map((place) => router.locate(place, OFF_WAY_METERS));
      return router.metersBetween(positions, positions);
    });
    tableSeconds.push(table.cpuSeconds);
  }

  const input = JSON.stringify(places.map(({ longitude, latitude }) => [longitude, latitude]));
  const peer = JSON.parse(
    runPython(new URL('peer.py', import.meta.url), [FILE, scratchFolder()], { input }),
  ) as PeerResult;
  const row = (forage: number, osrm: number): object => ({
    Forage: rounded(forage),
    OSRM: rounded(osrm),
    'times as fast': rounded(osrm / forage),
  });
  console.table({
    'map to first answer': row(firstAnswer.cpuSeconds, peer.firstAnswerSeconds),
    [`${PLACE_COUNT} by ${PLACE_COUNT} table`]: row(median(tableSeconds), peer.tableSeconds),
  });
  const withSquaresCircled = SiteMap.create({ features: map.features.flatMap(circled) });
  console.table({
    'as Forage walks': lengthsBeside(peer, router, places),
    'with squares circled, as OSRM does': lengthsBeside(peer, routerOf(withSquaresCircled), places),
  });
}

function routerOf(map: SiteMap): Router {
  return new Router(buildNetwork(map, BOUNDS)!, 'foot');
}

/** Points of public streets and footways at ground level. */
function placesOn({ features }: SiteMap): Point[] {
  const isPublic = ({ shape, tags }: MapFeature): boolean =>
    shape === Shape.LINE &&
    /^(footway|pedestrian|residential)$/.test(tags.highway) &&
    ['access', 'tunnel', 'layer', 'level', 'indoor'].every((key) => !(key in tags));
  const points = features.filter(isPublic).flatMap(pointsOf);
  const random = new Random(1);
  return Array.from({ length: PLACE_COUNT }, () => points[Math.floor(points.length * random.next())]);
}

function circled(feature: MapFeature): MapFeature[] {
  if (feature.shape !== Shape.AREA || !feature.tags.highway) return [feature];
  return ringsOf(feature).map((ring) => featureOf(Shape.LINE, [[...ring, ring[0]]], feature.tags));
}

function lengthsBeside({ meters }: PeerResult, router: Router, places: Point[]): object {
  const positions = places.map((place) => router.locate(place, OFF_WAY_METERS));
  const random = new Random(2);
  const counts = { 'within 5%': 0, shorter: 0, longer: 0, 'only one finds a way': 0 };
  for (let leg = 0; leg < LEG_COUNT; leg++) {
    const [from, to] = [0, 1].map(() => Math.floor(PLACE_COUNT * random.next()));
    const isJoined = router.metersBetween([positions[from]], [positions[to]])[0] < Infinity;
    const theirs = meters[from][to];
    if (!isJoined || theirs === null) {
      counts[isJoined || theirs !== null ? 'only one finds a way' : 'within 5%']++;
      continue;
    }
    const { points } = router.path(positions[from]!, positions[to]!);
    const ours = lineMeters(points);
    counts[Math.abs(ours - theirs) <= 0.05 * theirs ? 'within 5%' : ours < theirs ? 'shorter' : 'longer']++;
  }
  return Object.fromEntries(
    Object.entries(counts).map(([name, count]) => [name, rounded(count / LEG_COUNT)]),
  );
}

// An invented map for a simulated site: a garden in a town, with something to see beside each spot.
import { type MapFeature, Shape, type SiteMap } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import { metersBetween, type Place } from '@forage/geo/plane';
import { featureOf, type Tags } from '@forage/map';
import { Random } from '@forage/random';
import type { SimulatedSite } from './site.ts';
import { subjectsOf } from './subjects.ts';

const TURN = 2 * Math.PI;
const ORIGIN: Place = { east: 0, north: 0 };
const RING_POINTS = 96;
/** Paths join the outer walk at every this many of its points. */
const JUNCTION_EVERY = 6;
const SUBJECT_METERS = 26;
const GATES = ['East Gate', 'North Gate', 'West Gate', 'South Gate'];
/** Of those that leave the most popular spots. */
const PATHS = [
  'Broad Walk',
  'Lime Avenue',
  'Long Walk',
  'Yew Path',
  'Queen’s Walk',
  'Holly Path',
  'Cedar Avenue',
  'Keeper’s Path',
];
const STREETS = ['Station Road', 'Mill Lane', 'Riverside', 'Orchard Street'];

type Draw = (shape: Shape, places: Place[], tags: Tags) => void;

export function simulateMap({ center, spots }: SimulatedSite): SiteMap {
  const frame = new LocalFrame(center);
  const random = new Random(spots.length);
  const features: MapFeature[] = [];
  const draw: Draw = (shape, places, tags) =>
    features.push(featureOf(shape, [places.map(({ east, north }) => frame.pointAt(east, north))], tags));

  const stands = spots.map(({ eastMeters, northMeters }) => ({ east: eastMeters, north: northMeters }));
  const radius = 60 + Math.max(...stands.map((stand) => metersBetween(ORIGIN, stand)));
  const ring = blob(random, ORIGIN, radius, 0.03, RING_POINTS);
  drawTown(draw, random, radius + 50, ring);
  draw(Shape.LINE, [...ring, ring[0]], { highway: 'footway', name: 'Garden Circle' });

  const junctions = ring.filter((_, index) => index % JUNCTION_EVERY === 0);
  const paths = neighborPairs([...stands, ORIGIN, ...junctions])
    .filter(([from]) => !junctions.includes(from))
    .map(([from, to]) => curve(from, to, random.between(-0.07, 0.07)));
  for (const path of paths) {
    const name = PATHS[stands.indexOf(path[0])];
    draw(Shape.LINE, path, { highway: 'footway', ...(name && { name }) });
  }

  const taken = [...paths.flat(), ...ring];
  const roomAt = (place: Place): number => Math.min(...taken.map((other) => metersBetween(place, other))) - 5;
  for (const [index, tags] of subjectsOf(spots).entries()) {
    const [middle] = blob(random, stands[index], SUBJECT_METERS, 0, 36).sort((a, b) => roomAt(b) - roomAt(a));
    const size = Math.min(roomAt(middle), 21);
    const heading = Math.atan2(middle.north - stands[index].north, middle.east - stands[index].east);
    const isBuilt = tags.building ?? tags.place;
    const outline = isBuilt
      ? block(middle, 0.5 * size, 0.8 * size, heading)
      : blob(random, middle, size, 0.1);
    draw(Shape.AREA, outline, tags);
    taken.push(...outline);
  }
  for (let attempt = 0; attempt < 40 * spots.length; attempt++) {
    const middle = moved(ORIGIN, random.between(0, TURN), radius * Math.sqrt(random.next()));
    const size = roomAt(middle);
    if (size < 19) continue;
    const outline = blob(random, middle, 0.85 * size, 0.12);
    draw(Shape.AREA, outline, { natural: 'wood' });
    taken.push(middle, ...outline);
  }
  return { features, attribution: 'Simulated, not a real place' };
}

/** Four streets around the garden, a gate on each, houses along three and a river along the fourth. */
function drawTown(draw: Draw, random: Random, reach: number, ring: Place[]): void {
  draw(Shape.AREA, block(ORIGIN, reach - 12, reach - 12, 0), { landuse: 'grass' });
  for (const [side, name] of STREETS.entries()) {
    const heading = (side * TURN) / 4;
    const at = (out: number, along: number): Place =>
      moved(moved(ORIGIN, heading, out), heading + TURN / 4, along);
    const stops = [-1, 0, 1].map((share) => at(reach, share * reach));
    draw(Shape.LINE, stops, { highway: 'tertiary', name });
    const gate = at(reach - 12, 0);
    draw(Shape.LINE, [stops[1], gate, ring[(side * RING_POINTS) / 4]], { highway: 'footway' });
    draw(Shape.POINT, [gate], { barrier: 'gate', entrance: 'main', name: GATES[side] });
    if (name === 'Riverside') {
      const bank = (out: number): Place[] =>
        Array.from({ length: 41 }, (_, step) => at(out + 14 * Math.sin(step / 3), (step / 8 - 2.5) * reach));
      draw(Shape.AREA, [...bank(reach + 34), ...bank(reach + 120).reverse()], {
        natural: 'water',
        water: 'river',
      });
      continue;
    }
    for (let along = 30 - reach; along < reach - 20; along += random.between(26, 36)) {
      const depth = random.between(7, 12);
      draw(Shape.AREA, block(at(reach + 14 + depth, along), depth, 10, heading), { building: 'house' });
    }
  }
}

/** Two places are neighbors when the circle between them holds no other (the Gabriel graph). */
function neighborPairs(places: Place[]): [Place, Place][] {
  const squared = (from: Place, to: Place): number => metersBetween(from, to) ** 2;
  return places.flatMap((from, index) =>
    places
      .slice(index + 1)
      // A little wider than the circle, which leaves room between the paths.
      .filter((to) =>
        places.every(
          (other) =>
            other === from ||
            other === to ||
            squared(from, other) + squared(other, to) > 1.3 * squared(from, to),
        ),
      )
      .map((to): [Place, Place] => [from, to]),
  );
}

function curve(from: Place, to: Place, bend: number): Place[] {
  const [east, north] = [to.east - from.east, to.north - from.north];
  const between = Array.from({ length: 11 }, (_, step) => {
    const share = (step + 1) / 12;
    const aside = bend * Math.sin(Math.PI * share);
    return {
      east: from.east + share * east - aside * north,
      north: from.north + share * north + aside * east,
    };
  });
  return [from, ...between, to];
}

function blob(random: Random, middle: Place, radius: number, waviness: number, count = 28): Place[] {
  const phases = [random.between(0, TURN), random.between(0, TURN)];
  return Array.from({ length: count }, (_, step) => {
    const angle = (step * TURN) / count;
    const wave = Math.sin(2 * angle + phases[0]) + Math.sin(3 * angle + phases[1]);
    return moved(middle, angle, radius * (1 + waviness * wave));
  });
}

function block(middle: Place, halfDepth: number, halfWidth: number, heading: number): Place[] {
  return [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([out, along]) =>
    moved(moved(middle, heading, out * halfDepth), heading + TURN / 4, along * halfWidth),
  );
}

/** `angle` is counterclockwise from east. */
function moved({ east, north }: Place, angle: number, meters: number): Place {
  return { east: east + meters * Math.cos(angle), north: north + meters * Math.sin(angle) };
}

// Where and when one photographer presses the shutter.
import type { Random } from '@forage/random';
import { SECONDS_PER_DAY, SECONDS_PER_HOUR } from '@forage/time';
import type { SimulatedPhotographer } from './photographers.ts';
import { metersBetween, SET_UP_SECONDS, type SimulatedSpot } from './spots.ts';

const FIRST_DAY = Date.UTC(2018, 0, 1) / 1000 / SECONDS_PER_DAY;
const PEAK_WIDTH_HOURS = 2;
const SINGLE_FRAME_SHARE = 0.5;
const BURST_SHARE = 0.12;
const LUNCH_SHARE = 0.06;
const STRAY_SHARE = 0.06;
const PHOTOS_PER_TOURIST_DAY = 50;
const PHOTOS_PER_ALBUM = 120;

export interface Grounds {
  spots: SimulatedSpot[];
  neighbors: number[][];
  walkingMetersPerSecond: number;
}

export interface Shot {
  /** An index into the spots, or -1 for a stray photo on the way. */
  spot: number;
  eastMeters: number;
  northMeters: number;
  wallSeconds: number;
}

/** Exactly the photographer's number of shots, in order of time. */
export function* shotsOf(
  random: Random,
  grounds: Grounds,
  photographer: SimulatedPhotographer,
): Generator<Shot> {
  const { kind, photoCount, taste } = photographer;
  const visitCount =
    kind === 'local'
      ? 3 + random.index(3)
      : Math.ceil(photoCount / (kind === 'bulk' ? PHOTOS_PER_ALBUM : PHOTOS_PER_TOURIST_DAY));
  let day = FIRST_DAY + random.index(5 * 365);
  for (let visit = 0; visit < visitCount; visit++) {
    const first = random.weightedIndex(grounds.spots.map((spot) => spot.popularity * taste[spot.theme]));
    const hour = grounds.spots[first].peakHour + random.between(-1, 1) + random.between(-1, 1) - 0.25;
    const start = day * SECONDS_PER_DAY + hour * SECONDS_PER_HOUR;
    const shots =
      kind === 'bulk' ? album(random, grounds, first, start) : trip(random, grounds, taste, first, start);
    const count = Math.floor((photoCount + visit) / visitCount);
    for (let taken = 0; taken < count; taken++) yield shots.next().value;
    day += kind === 'local' ? 35 + random.index(90) : 1;
  }
}

function* album(random: Random, { spots }: Grounds, spot: number, start: number): Generator<Shot, never> {
  const pin = shotAt(random, spots, spot, start);
  for (let wallSeconds = start; ; wallSeconds += random.between(10, 90)) yield { ...pin, wallSeconds };
}

/** It goes on for as long as the caller takes shots from it. */
function* trip(
  random: Random,
  grounds: Grounds,
  taste: number[],
  first: number,
  start: number,
): Generator<Shot, never> {
  const { spots, walkingMetersPerSecond } = grounds;
  const visited = new Set<number>();
  for (let spot = first, now = start; ;) {
    visited.add(spot);
    const arrival = now;
    for (const seconds of frameSeconds(random, spots[spot])) {
      const shot = shotAt(random, spots, spot, arrival + seconds);
      yield shot;
      now = shot.wallSeconds;
      const repeats = random.next() < BURST_SHARE ? 1 + random.index(3) : 0;
      for (let repeat = 0; repeat < repeats; repeat++) yield { ...shot, wallSeconds: ++now };
    }

    const next = chooseNext(random, grounds, taste, { spot, now, visited });
    const walkSeconds = metersBetween(spots[spot], spots[next]) / walkingMetersPerSecond;
    const gapSeconds = (walkSeconds + SET_UP_SECONDS) * Math.exp(random.normal(0, 0.12));
    if (random.next() < STRAY_SHARE) yield strayShot(random, spots[spot], spots[next], now + gapSeconds / 2);
    now += gapSeconds + (random.next() < LUNCH_SHARE ? random.between(15, 90) * 60 : 0);
    spot = next;
  }
}

/** When each distinct frame of one stay is taken: the k-th about when the spot's curve reaches k. */
function frameSeconds(random: Random, { curve, typicalStaySeconds }: SimulatedSpot): number[] {
  const seconds = [0];
  if (random.next() < SINGLE_FRAME_SHARE) return seconds;
  const { alpha, betaSeconds, gamma } = curve;
  const staySeconds = typicalStaySeconds * Math.exp(random.normal(0, 0.5));
  const frameCount = Math.max(2, Math.round(alpha * Math.log(staySeconds + betaSeconds) + gamma));
  for (let frame = 2; frame <= frameCount; frame++) {
    seconds.push(Math.exp((frame + random.between(-0.25, 0.25) - gamma) / alpha) - betaSeconds);
  }
  return seconds;
}

function chooseNext(
  random: Random,
  { spots, neighbors }: Grounds,
  taste: number[],
  { spot, now, visited }: { spot: number; now: number; visited: Set<number> },
): number {
  const hour = (now % SECONDS_PER_DAY) / SECONDS_PER_HOUR;
  const weights = neighbors[spot].map((next) => {
    const { popularity, theme, peakHour } = spots[next];
    const timeliness = 0.1 + Math.exp(-0.5 * ((hour - peakHour) / PEAK_WIDTH_HOURS) ** 2);
    const novelty = visited.has(next) ? 0.02 : 1;
    return (popularity * taste[theme] * timeliness * novelty) / metersBetween(spots[spot], spots[next]);
  });
  return weights.length > 0 ? neighbors[spot][random.weightedIndex(weights)] : spot;
}

function shotAt(random: Random, spots: SimulatedSpot[], spot: number, wallSeconds: number): Shot {
  const { eastMeters, northMeters, spreadMeters } = spots[spot];
  return {
    spot,
    eastMeters: random.normal(eastMeters, spreadMeters),
    northMeters: random.normal(northMeters, spreadMeters),
    wallSeconds,
  };
}

function strayShot(random: Random, from: SimulatedSpot, to: SimulatedSpot, wallSeconds: number): Shot {
  const share = random.between(0.25, 0.75);
  return {
    spot: -1,
    eastMeters: from.eastMeters + share * (to.eastMeters - from.eastMeters) + random.between(-25, 25),
    northMeters: from.northMeters + share * (to.northMeters - from.northMeters) + random.between(-25, 25),
    wallSeconds,
  };
}

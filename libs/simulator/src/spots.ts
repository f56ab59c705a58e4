import type { LocalFrame, Point } from '@forage/geo';
import type { Random } from '@forage/random';
import { THEMES } from './themes.ts';

/** Equation 12's beta: the time from reaching a spot to its first photo. */
export const SET_UP_SECONDS = 60;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** As a share of the spacing. Small enough that two spots never merge. */
const MAX_DISPLACEMENT = 0.18;

export interface SimulatedSpot {
  location: Point;
  /** From the site's center. */
  eastMeters: number;
  northMeters: number;
  /** The standard deviation of its photos' places along each axis, GPS noise included. */
  spreadMeters: number;
  /** How strongly it draws visitors: 1 for the first spot, and less for each later one. */
  popularity: number;
  /** The hour of the day at which it draws most. */
  peakHour: number;
  /** An index into `THEMES`. */
  theme: number;
  /** What can be seen here, the most striking first. */
  tags: string[];
  /** After t seconds a stay holds alpha * ln(t + betaSeconds) + gamma distinct frames. */
  curve: { alpha: number; betaSeconds: number; gamma: number };
  /** About the median length of the stays that hold several frames. */
  typicalStaySeconds: number;
}

/** Spots on a sunflower spiral, which fills a disc evenly at any count, in order of popularity. */
export function plantSpots(
  random: Random,
  frame: LocalFrame,
  count: number,
  spacingMeters: number,
): SimulatedSpot[] {
  const seats = Array.from({ length: count }, (_, seat) => seat);
  random.shuffle(seats);
  const displacement = (): number => spacingMeters * random.between(-MAX_DISPLACEMENT, MAX_DISPLACEMENT);
  return seats.map((seat, rank) => {
    const radiusMeters = spacingMeters * Math.sqrt((seat + 0.5) / Math.PI);
    const eastMeters = radiusMeters * Math.cos(seat * GOLDEN_ANGLE) + displacement();
    const northMeters = radiusMeters * Math.sin(seat * GOLDEN_ANGLE) + displacement();
    const theme = rank % THEMES.length;
    const tags = [...THEMES[theme].tags];
    random.shuffle(tags);
    const alpha = random.between(1, 3.5);
    return {
      location: frame.pointAt(eastMeters, northMeters),
      eastMeters,
      northMeters,
      spreadMeters: random.between(4, 8),
      popularity: 1 / (1 + 7 * Math.sqrt(rank / count)),
      peakHour: random.between(8.5, 18.5),
      theme,
      tags: tags.slice(0, 4),
      curve: { alpha, betaSeconds: SET_UP_SECONDS, gamma: 1 - alpha * Math.log(SET_UP_SECONDS) },
      typicalStaySeconds: random.between(120, 420),
    };
  });
}

export function metersBetween(from: SimulatedSpot, to: SimulatedSpot): number {
  return Math.sqrt((from.eastMeters - to.eastMeters) ** 2 + (from.northMeters - to.northMeters) ** 2);
}

/** For each spot, the others within reach. */
export function neighborsOf(spots: SimulatedSpot[], reachMeters: number): number[][] {
  const indices = [...spots.keys()];
  return spots.map((from) =>
    indices.filter((to) => spots[to] !== from && metersBetween(from, spots[to]) <= reachMeters),
  );
}

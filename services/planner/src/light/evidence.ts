// What a spot's photos show beyond chance, and so may be claimed.
import { type Reason, ReasonKind } from '@forage/api';
import { emptySkyCells, NIGHT_CELL, type Sun, skyCell } from '@forage/sun';
import type { ModelSpot } from '../sites/site-model.ts';
import { type Occasion, occasionOf, sunLift, type Tally, type Turnout, turnoutOf } from './lift.ts';
import { DARK_DEGREES, ruleFor } from './rules.ts';
import type { Moment } from './sky.ts';

/** No claim rests on fewer people, present or missing. */
const MIN_PEOPLE = 5;
/** People are divided among cells, which evens out chance: each of these is about half as sure again as it looks. */
const MIN_STANDARD_ERRORS = { ofStop: 1.3, ofFavorite: 2 };
/** A lift nearer to 1 than by this factor is not worth a word. */
const NOTABLE_LIFT = 1.12;
const AFTER_DARK = {
  minPeople: 3,
  minShare: 0.1,
  /** Hardly anyone photographs then, so these tell how many cameras in each dark hour show another zone's time. */
  smallHours: [2, 3, 4],
  hourCount: 11,
};

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];
const inDaylight = (...sides: number[]): number[] =>
  sides.flatMap((side) => [skyCell(1, side), skyCell(2, side)]);
const NAMED_LIGHTS: Record<string, number[]> = {
  'after dark': [NIGHT_CELL],
  'around sunrise': [skyCell(0, EAST)],
  'in the morning sun': inDaylight(EAST),
  'in the middle of the day': inDaylight(NORTH, SOUTH),
  'in the afternoon sun': inDaylight(WEST),
  'around sunset': [skyCell(0, WEST)],
};

interface Verdict {
  isGood: boolean;
  reason: Reason;
}

/** Several people photographed there in the dark: more, there or around it, than wrong clocks would explain. */
export function isPhotographedAfterDark({ own, nearby }: Tally, siteHourlyShares: number[]): boolean {
  const { minPeople, minShare, smallHours, hourCount } = AFTER_DARK;
  if (!(own.cells[NIGHT_CELL] >= Math.max(minPeople, minShare * own.total))) return false;
  const wrongShare =
    (hourCount / smallHours.length) * smallHours.reduce((sum, hour) => sum + siteHourlyShares[hour], 0);
  return [own, nearby].some(({ cells, total }) => {
    const turnout = { observed: cells[NIGHT_CELL], expected: total * Math.min(wrongShare, minShare) };
    return standardErrors(turnout) >= MIN_STANDARD_ERRORS.ofFavorite;
  });
}

/** What people photograph from a distance in the dark must be lit. */
export function isFloodlit({ photographedAfterDark, bearingDegrees }: ModelSpot): boolean {
  return photographedAfterDark && bearingDegrees !== undefined;
}

/** Gives the light in which a spot most clearly draws more than its share of people, or else nothing. */
export function favoredLights(site: Tally): (spot: ModelSpot) => string {
  const lights = Object.entries(NAMED_LIGHTS).map(([name, cells]): [string, Occasion] => [
    name,
    occasionOf(
      emptySkyCells().map((_, cell) => Number(cells.includes(cell))),
      site,
    ),
  ]);
  return ({ bySun }) => {
    let best = { name: '', errors: MIN_STANDARD_ERRORS.ofFavorite };
    for (const [name, occasion] of lights) {
      const errors = standardErrors(turnoutOf(bySun, 'own', occasion));
      if (errors > best.errors) best = { name, errors };
    }
    return best.name;
  };
}

export function isFavoredAt({ bySun }: ModelSpot, { occasion }: Moment): boolean {
  return standardErrors(turnoutOf(bySun, 'own', occasion)) >= MIN_STANDARD_ERRORS.ofStop;
}

/** Why the light counts for or against a stop outdoors, beside other spots at that moment. */
export function lightVerdict(spot: ModelSpot, { sun, occasion }: Moment): Verdict | undefined {
  const rule = ruleFor(spot, sun);
  const lift = sunLift(spot.bySun, occasion, rule.lift);
  const learned = (isGood: boolean, message: string): Verdict => ({
    isGood,
    reason: { kind: ReasonKind.LIGHT_LEARNED, message },
  });
  const side = lift >= NOTABLE_LIFT ? 1 : lift <= 1 / NOTABLE_LIFT ? -1 : 0;
  const shows = (level: keyof Tally): boolean =>
    side * standardErrors(turnoutOf(spot.bySun, level, occasion)) >= MIN_STANDARD_ERRORS.ofStop;
  if (shows('own') || shows('nearby')) {
    const place = shows('own') ? 'this spot' : 'this area';
    return learned(
      side > 0,
      `photos show that people ${side > 0 ? 'favour' : 'neglect'} ${place} ${nameOf(sun)}`,
    );
  }
  if (sun.altitudeDegrees < DARK_DEGREES && spot.photographedAfterDark)
    return learned(true, 'photos show that people come here after dark');
  if (side * (rule.lift - 1) <= 0 || !rule.words) return undefined;
  return { isGood: side > 0, reason: byRule(`${side > 0 ? 'good' : 'poor'} light`, rule.words) };
}

export function byRule(verdict: string, cause: string): Reason {
  return { kind: ReasonKind.LIGHT_RULE, message: `${verdict} by rule of thumb: ${cause}` };
}

function standardErrors({ observed, expected }: Turnout): number {
  return Math.max(observed, expected) < MIN_PEOPLE ? 0 : 2 * (Math.sqrt(observed) - Math.sqrt(expected));
}

function nameOf({ altitudeDegrees, azimuthDegrees }: Sun): string {
  if (altitudeDegrees < DARK_DEGREES) return 'after dark';
  const side = Math.round(azimuthDegrees / 90) % 4;
  if (side === NORTH || side === SOUTH)
    return altitudeDegrees < 10 ? 'under a low sun' : 'in the middle of the day';
  if (altitudeDegrees < 10) return side === EAST ? 'around sunrise' : 'around sunset';
  return side === EAST ? 'in the morning sun' : 'in the afternoon sun';
}

// A photographer's rules of thumb. None is learned from data.
import { LightDirection, NameSource } from '@forage/api';
import { directionOf, isSunlit, type Sun } from '@forage/sun';
import { HOURS_PER_DAY, secondOfDay, SECONDS_PER_HOUR } from '@forage/time';
import type { ModelSpot } from '../sites/site-model.ts';

/** What any photo outdoors is worth, by the sun's altitude in degrees. Between these it runs straight. */
const QUALITY: [degrees: number, factor: number][] = [
  [-10, 0.4],
  [-6, 1.15],
  [-3, 1.45],
  [4, 1.5],
  [15, 1.1],
  [30, 1],
  [65, 0.8],
];
/** Below this it is dark, and only what is lit shows. */
export const DARK_DEGREES = -6;
const LIGHTS_ON_DEGREES = -3;
/** A sun up to here is part of the picture: it makes silhouettes, where a higher one makes glare. */
const LOW_DEGREES = 8;
/** Of two equal lights, people would rather have the one that lies less far within these hours. */
const SLEEP = { fromHour: 22, toHour: 7, lossPerHour: 0.07 };
const UNLIT_KINDS = /^(park|garden|nature_reserve|cemetery|grave_yard|beach|lake|peak|waterfall)$/;

/** How a spot compares with others under the same sun, and a clause that says why. */
export interface Rule {
  lift: number;
  words: string;
}

export const RULES = {
  none: { lift: 1, words: '' },
  front: { lift: 1.3, words: 'the sun is behind you' },
  side: { lift: 1.15, words: 'light from the side shows relief' },
  glare: { lift: 0.7, words: 'the sun is ahead' },
  silhouette: { lift: 1.25, words: 'a low sun ahead makes silhouettes' },
  openSky: { lift: 1.3, words: 'the low sun reaches this place' },
  viewpoint: { lift: 1.5, words: 'a viewpoint is best with the sun near the horizon' },
  shadedSubject: { lift: 0.7, words: 'the subject is in shade' },
  noLowSun: { lift: 0.85, words: 'the low sun does not reach this place' },
  litAtDusk: { lift: 1.3, words: 'its lights show against a blue sky' },
  seenLit: { lift: 1.5, words: '' },
  maybeLit: { lift: 0.8, words: '' },
  unlit: { lift: 0.4, words: 'such a place is seldom lit' },
  unknownInDark: { lift: 0.6, words: 'nothing is known to be lit here' },
} satisfies Record<string, Rule>;

export function qualityOf({ altitudeDegrees }: Sun): number {
  const above = QUALITY.findIndex(([degrees]) => degrees > altitudeDegrees);
  if (above <= 0) return QUALITY.at(above)![1];
  const [[low, from], [high, to]] = [QUALITY[above - 1], QUALITY[above]];
  return from + ((to - from) * (altitudeDegrees - low)) / (high - low);
}

/** For choosing a time. A walk whose time is given ignores it. */
export function convenienceOf(wallSeconds: number): number {
  const hour = secondOfDay(wallSeconds) / SECONDS_PER_HOUR;
  const sinceBedtime = (hour - SLEEP.fromHour + HOURS_PER_DAY) % HOURS_PER_DAY;
  const untilMorning = SLEEP.toHour + HOURS_PER_DAY - SLEEP.fromHour - sinceBedtime;
  return 1 - SLEEP.lossPerHour * Math.max(0, Math.min(sinceBedtime, untilMorning));
}

/** For a stop outdoors. Without a map nothing is known to be in shade. */
export function ruleFor(spot: ModelSpot, sun: Sun): Rule {
  if (sun.altitudeDegrees < DARK_DEGREES) return ruleAfterDark(spot);
  if (sun.altitudeDegrees < LIGHTS_ON_DEGREES && spot.photographedAfterDark) return RULES.litAtDusk;
  const isLow = sun.altitudeDegrees <= LOW_DEGREES;
  if (isLow && spot.sight.kind === 'viewpoint') return RULES.viewpoint;
  if (sun.altitudeDegrees <= 0) return RULES.none;
  const direction = directionOf(spot.bearingDegrees, sun);
  if (direction === LightDirection.BACK) {
    if (!isLow) return RULES.glare;
    return isSunlit(spot.horizon, sun) === false ? RULES.noLowSun : RULES.silhouette;
  }
  if (isSunlit(spot.subjectHorizon, sun) === false) return RULES.shadedSubject;
  if (direction === LightDirection.FRONT) return RULES.front;
  if (direction === LightDirection.SIDE) return RULES.side;
  const sunlit = isLow ? isSunlit(spot.horizon, sun) : undefined;
  return sunlit === undefined ? RULES.none : sunlit ? RULES.openSky : RULES.noLowSun;
}

function ruleAfterDark({ photographedAfterDark, sight }: ModelSpot): Rule {
  if (photographedAfterDark) return RULES.seenLit;
  if (UNLIT_KINDS.test(sight.kind)) return RULES.unlit;
  return sight.nameSource === NameSource.DESCRIPTION ? RULES.unknownInDark : RULES.maybeLit;
}

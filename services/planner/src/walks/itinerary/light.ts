// The light at a stop, in numbers and in a photographer's words.
import { Light, LightDirection, LightPhase } from '@forage/api';
import type { Point } from '@forage/geo';
import { directionOf, type Horizon, isEstimated, isSunlit, phaseOf, type Sun, sunAt } from '@forage/sun';
import { SECONDS_PER_DAY, ZoneClock } from '@forage/time';
import type { ModelSpot } from '../../sites/site-model.ts';

/** Neither spots nor heights are known well enough to time a shadow more finely. */
const STEP_MS = 5 * 60_000;
/** The end of sunshine is worth a mention when it is this near. */
const SOON_MS = 3_600_000;

const DIRECTION_WORDS: Record<LightDirection, string> = {
  [LightDirection.UNSPECIFIED]: 'in the sun',
  [LightDirection.FRONT]: 'front-lit',
  [LightDirection.SIDE]: 'side-lit',
  [LightDirection.BACK]: 'into the sun',
  [LightDirection.TOP]: 'lit from above',
};

type LitSpot = Pick<ModelSpot, 'location' | 'bearingDegrees' | 'horizon' | 'subjectHorizon'>;

/** Where the sun stands, and no more. */
export function lightAt(location: Point, time: Date): Light {
  return lightOf(sunAt(location, time));
}

/** @param stop Whether it is under a roof, and whether photos show the subject lit after dark. */
export function lightAtSpot(
  { location, bearingDegrees, horizon, subjectHorizon }: LitSpot,
  time: Date,
  timeZone: string,
  stop: { indoors?: boolean; floodlit?: boolean } = {},
): Light {
  const sun = sunAt(location, time);
  const light = lightOf(sun);
  if (stop.indoors) return light;
  light.sunlit = isSunlit(horizon, sun);
  light.subjectSunlit = isSunlit(subjectHorizon, sun);
  if (sun.altitudeDegrees <= 0) {
    const floodlit = stop.floodlit === true && light.phase !== LightPhase.GOLDEN_HOUR;
    return { ...light, floodlit, description: floodlit ? 'floodlit' : '' };
  }
  light.direction = directionOf(bearingDegrees, sun);
  light.sunlitChangeTime = nextChange(horizon, location, time, light.sunlit);
  light.subjectChangeTime = nextChange(subjectHorizon, location, time, light.subjectSunlit);
  light.estimated =
    (light.sunlit !== undefined && isEstimated(horizon, sun)) ||
    (light.subjectSunlit !== undefined && isEstimated(subjectHorizon, sun));
  light.description = describe(light, time, timeZone) + (light.estimated ? ' (estimate)' : '');
  return light;
}

function lightOf({ altitudeDegrees, azimuthDegrees }: Sun): Light {
  const toTenths = (degrees: number): number => Math.round(10 * degrees) / 10;
  const sunAltitudeDegrees = toTenths(altitudeDegrees);
  return Light.create({
    sunAltitudeDegrees,
    sunAzimuthDegrees: toTenths(azimuthDegrees),
    phase: phaseOf(sunAltitudeDegrees),
  });
}

/** Undefined when the sun sets first or, in a polar day, goes all the way round. */
function nextChange(
  horizon: Horizon | undefined,
  location: Point,
  time: Date,
  sunlit: boolean | undefined,
): Date | undefined {
  if (sunlit === undefined) return undefined;
  const startMs = STEP_MS * Math.floor(time.getTime() / STEP_MS);
  for (let afterMs = STEP_MS; afterMs <= 1000 * SECONDS_PER_DAY; afterMs += STEP_MS) {
    const later = new Date(startMs + afterMs);
    const sun = sunAt(location, later);
    if (sun.altitudeDegrees <= 0) break;
    if (isSunlit(horizon, sun) !== sunlit) return later;
  }
  return undefined;
}

/** The light on the subject comes first. Where that is not known, the light at the place to stand does. */
function describe(light: Light, time: Date, timeZone: string): string {
  const { sunlit, subjectSunlit, direction, sunlitChangeTime, subjectChangeTime } = light;
  const until = (end: Date): string => {
    const wallSeconds = ZoneClock.of(timeZone).toWallSeconds(end.getTime() / 1000);
    return `until ${new Date(1000 * wallSeconds).toISOString().slice(11, 16)}`;
  };
  const shade = (end: Date | undefined): string => `in shade ${end ? until(end) : 'for the rest of the day'}`;
  const words = DIRECTION_WORDS[direction];
  const lit = (end: Date | undefined): string =>
    end && end.getTime() - time.getTime() <= SOON_MS ? `${words} ${until(end)}` : words;

  if (direction === LightDirection.BACK)
    return sunlit === false ? `backlit, ${shade(sunlitChangeTime)}` : lit(sunlitChangeTime);
  if (subjectSunlit) return lit(subjectChangeTime) + (sunlit === false ? ', from the shade' : '');
  if (subjectSunlit === false) return `subject ${shade(subjectChangeTime)}`;
  if (sunlit === false) return shade(sunlitChangeTime);
  if (direction === LightDirection.UNSPECIFIED) return sunlit ? lit(sunlitChangeTime) : '';
  return `${words} unless shaded`;
}

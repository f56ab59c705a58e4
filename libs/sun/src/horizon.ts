// How high buildings and terrain rise around a place. The places service computes it, and planners look it up.
import type { Sun } from './position.ts';

/**
 * Two bytes for each whole degree of azimuth. The first is the altitude of the skyline, in 255ths of a right angle.
 * The second holds the `ESTIMATED` bit, and the degrees up to which something that the map lacks may rise.
 */
export type Horizon = Uint8Array;

export const AZIMUTH_COUNT = 360;
const HORIZON_BYTES = 2 * AZIMUTH_COUNT;
const STEPS_PER_DEGREE = 255 / 90;
const ESTIMATED = 0x80;
/** No second byte of a horizon has this value. */
const ABSENT = 0xff;

/** What lies in one direction from a place. */
export interface Skyline {
  altitudeDegrees: number;
  /** It rests on a height that the map does not give. */
  estimated: boolean;
  /** Below this altitude, the sun may be behind something that the map lacks. */
  unknownDegrees: number;
}

export function horizonOf(skylineAt: (azimuthDegrees: number) => Skyline): Horizon {
  const horizon = new Uint8Array(HORIZON_BYTES);
  for (let azimuth = 0; azimuth < AZIMUTH_COUNT; azimuth++) {
    const { altitudeDegrees, estimated, unknownDegrees } = skylineAt(azimuth);
    horizon[2 * azimuth] = Math.round(STEPS_PER_DEGREE * altitudeDegrees);
    horizon[2 * azimuth + 1] = Math.round(unknownDegrees) | (estimated ? ESTIMATED : 0);
  }
  return horizon;
}

/** Around the place to stand, and around the side of the subject that faces it. */
export type SpotHorizons = [spot: Horizon, subject: Horizon | undefined];

/** What is stored for a model version: the horizons of each spot in turn. */
export function packHorizons(spots: SpotHorizons[]): Uint8Array {
  const bytes = new Uint8Array(2 * HORIZON_BYTES * spots.length).fill(ABSENT);
  for (const [index, horizon] of spots.flat().entries())
    if (horizon) bytes.set(horizon, HORIZON_BYTES * index);
  return bytes;
}

export function spotHorizons(packed: Uint8Array, spot: number): SpotHorizons {
  const horizonAt = (index: number): Horizon =>
    packed.subarray(HORIZON_BYTES * index, HORIZON_BYTES * (index + 1));
  const subject = horizonAt(2 * spot + 1);
  return [horizonAt(2 * spot), subject[1] === ABSENT ? undefined : subject];
}

/** Whether direct sun reaches the place under a clear sky. Undefined where the map does not tell. */
export function isSunlit(horizon: Horizon | undefined, sun: Sun): boolean | undefined {
  if (!horizon) return undefined;
  const at = offsetOf(sun);
  if (STEPS_PER_DEGREE * sun.altitudeDegrees <= horizon[at]) return false;
  return sun.altitudeDegrees > (horizon[at + 1] & ~ESTIMATED) ? true : undefined;
}

/** Whether the skyline under a risen sun rests on a height that the map does not give. */
export function isEstimated(horizon: Horizon | undefined, sun: Sun): boolean {
  return horizon !== undefined && sun.altitudeDegrees > 0 && horizon[offsetOf(sun) + 1] >= ESTIMATED;
}

function offsetOf({ azimuthDegrees }: Sun): number {
  return 2 * (Math.round(azimuthDegrees) % AZIMUTH_COUNT);
}

import type { WordSets } from '@forage/api';
import { LinearRegression } from '@forage/learn/regression';
import type { Column, Columns } from '@forage/snapshot';

/** Equation 12's beta, as the paper sets it: the time from reaching a spot to its first photo. */
export const BETA_SECONDS = 60;
/** One photo or one burst tells when somebody was there, but not for how long. */
export const MIN_KNOWN_STAY_SECONDS = 10;
/** After a longer pause a person has probably been elsewhere: up the tower, or at lunch. */
const MAX_PAUSE_SECONDS = 10 * 60;

/** How gain grew during one stay. Photos without words are left out, as if they had not been taken. */
export interface GainTrace {
  /** The distinct words of the whole stay. Zero if no photo has any. */
  gain: number;
  /**
   * The gain after each photo against ln(1 + t / beta), up to the first long pause. Undefined if those photos
   * span no known time.
   */
  points: LinearRegression | undefined;
}

/** Equation 11, for a stay's rows in the order they were taken. */
export function gainMeter(
  { vocabularySize, offsets, words }: Columns<WordSets>,
  takenSeconds: Column,
): (rows: number[]) => GainTrace {
  // Marking each word with the last stay that saw it spares a set per stay.
  const seenInStay = new Uint32Array(vocabularySize);
  let stay = 0;
  return (rows) => {
    stay++;
    const points = new LinearRegression();
    let firstSeconds: number | undefined;
    let elapsedSeconds = 0;
    let gain = 0;
    let hasPaused = false;
    for (const [index, row] of rows.entries()) {
      hasPaused ||= index > 0 && takenSeconds[row] - takenSeconds[rows[index - 1]] > MAX_PAUSE_SECONDS;
      if (offsets[row] === offsets[row + 1]) continue;
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        if (seenInStay[words[at]] !== stay) gain++;
        seenInStay[words[at]] = stay;
      }
      if (hasPaused) continue;
      firstSeconds ??= takenSeconds[row];
      elapsedSeconds = takenSeconds[row] - firstSeconds;
      points.add(Math.log1p(elapsedSeconds / BETA_SECONDS), gain);
    }
    return { gain, points: elapsedSeconds >= MIN_KNOWN_STAY_SECONDS ? points : undefined };
  };
}

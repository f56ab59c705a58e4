import { Evidence, type Snapshot, type WordSets } from '@forage/api';
import { type Columns, rowsByPhotographer } from '@forage/snapshot';

/** Too soon after the last photo to have turned to something else. */
export const BURST_GAP_SECONDS = 5;

/** The last resort, for photos of unknown content: each is a word of its own, except that a burst shares one. */
export function frameWords(snapshot: Columns<Snapshot>): WordSets {
  const { takenSeconds } = snapshot;
  const words = Array<number>(takenSeconds.length).fill(0);
  let frameCount = 0;
  for (const rows of rowsByPhotographer(snapshot)) {
    let previousSeconds = NaN;
    for (const row of rows) {
      const continuesBurst = takenSeconds[row] - previousSeconds <= BURST_GAP_SECONDS;
      if (!continuesBurst) frameCount++;
      words[row] = frameCount - 1;
      previousSeconds = takenSeconds[row];
    }
  }
  const offsets = [...words.keys(), words.length];
  return {
    labels: [],
    weights: [],
    synonyms: [],
    evidence: Evidence.FRAMES,
    vocabularySize: frameCount,
    offsets,
    words,
  };
}

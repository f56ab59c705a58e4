// What a reader must know before trusting the figures.
import { Evidence, type Reproduction } from '@forage/api';
import { DEFAULT, PERSONAL } from './methods.ts';
import { type Trial, walkBy } from './trials.ts';

export function notesOnTrials(trials: Trial[]): string[] {
  const emptyCount = trials.filter((trial) => walkBy(DEFAULT, trial).stops.length === 0).length;
  if (emptyCount === 0) return [];
  return [`For ${emptyCount} of ${trials.length} walks no spot was open and within reach; they score zero.`];
}

export function notesOnReproduction({ model, rule }: Reproduction, trials: Trial[]): string[] {
  const tasteCount = trials.filter((trial) => walkBy(PERSONAL, trial).taste).length;
  const notes = [
    rule!.minQuality === undefined &&
      'No photo has views or likes, so every long trip counts as ground truth, and BL2 and PR-A1 have nothing to rank by.',
    model!.gainEvidence === Evidence.FRAMES &&
      "Gain is counted in distinct frames, not in visual words, so its size cannot be compared with the paper's.",
    model!.staysAssumed && 'Too few stays were observed, so every spot has the default gain curve.',
    trials.length === 0 &&
      'No trip meets the rule for ground truth; lower --min-duration, --min-spots or --min-quality.',
    tasteCount < trials.length &&
      `The photographer's other photos gave a taste for ${tasteCount} of ${trials.length} trips; for the rest PR3 is PR2.`,
  ];
  return notes.filter((note) => note !== false);
}

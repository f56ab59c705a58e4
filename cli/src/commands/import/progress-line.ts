import { formatDuration } from '@forage/time/duration';
import { counted } from '../../terminal/output.ts';
import { progressBar } from '../../terminal/progress-bar.ts';

/** For example "[#####---------------] 25% 1,204,000 records, 310,000 a second, 12 s left". */
export function progressLine(recordCount: number, shareRead: number | undefined, elapsedMs: number): string {
  const seconds = elapsedMs / 1000;
  const pace = `${counted(recordCount, 'record')}, ${Math.round(recordCount / seconds).toLocaleString('en')} a second`;
  if (!shareRead) return pace;
  const share = Math.min(1, shareRead);
  const secondsLeft = Math.ceil((seconds * (1 - share)) / share);
  const left = secondsLeft < 120 ? `${secondsLeft} s` : formatDuration(secondsLeft);
  return `${progressBar(share)} ${pace}, ${left} left`;
}

import type { Spot } from '@forage/api';
import { formatMonths } from '@forage/time/months';
import type { JSX } from 'preact';
import { HourBars } from '../parts/hour-bars.tsx';
import { hourLabel } from '../parts/wording.ts';

export function HourChart({ spot, markedHour }: { spot: Spot; markedHour: number | undefined }): JSX.Element {
  const { hourlyShares, peakHour, favoredLight, photographedAfterDark, seasonMonths } = spot;
  const noPeak =
    hourlyShares.length > 0 ? 'Its own photos show no busiest hour.' : 'These photos have no times of day.';
  const sentences = [
    peakHour === undefined ? noPeak : `Most photographed around ${hourLabel(peakHour)}.`,
    favoredLight && `People favor it ${favoredLight}.`,
    photographedAfterDark && 'People photograph it after dark too.',
    seasonMonths.length > 0 && `Nearly all come in ${formatMonths(seasonMonths)}.`,
  ];
  return (
    <section>
      <h3>Popularity by hour</h3>
      {hourlyShares.length > 0 && <HourBars values={hourlyShares} markedHour={markedHour} />}
      <small>{sentences.filter(Boolean).join(' ')}</small>
    </section>
  );
}

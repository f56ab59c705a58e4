import type { JSX } from 'preact';
import { HourBars } from '../parts/hour-bars.tsx';
import { hourLabel } from '../parts/wording.ts';

export function HourChart({
  shares,
  markedHour,
}: {
  shares: number[];
  markedHour: number | undefined;
}): JSX.Element {
  return (
    <section>
      <h3>Popularity by hour</h3>
      {shares.length > 0 && <HourBars values={shares} markedHour={markedHour} />}
      <small>
        {shares.length > 0
          ? `Most photographed around ${hourLabel(shares.indexOf(Math.max(...shares)))}.`
          : 'These photos have no times of day.'}
      </small>
    </section>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { HourBars } from '../parts/hour-bars.tsx';
import { hourLabel } from '../parts/wording.ts';

interface Props {
  /** Unset: the whole day. */
  hour: number | undefined;
  onChange: (hour: number | undefined) => void;
}

/** A site without times of day has none. */
export function HourSlider({ hour, onChange }: Props): JSX.Element | null {
  const { spots } = useWorkspace();
  const totals = useMemo(
    () =>
      spots[0].hourlyShares.map((_, each) =>
        spots.reduce((sum, spot) => sum + spot.popularity * spot.hourlyShares[each], 0),
      ),
    [spots],
  );
  if (totals.length === 0) return null;
  const label = hour === undefined ? 'All day' : hourLabel(hour);
  const follow = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onChange(currentTarget.valueAsNumber);
  return (
    <div class="hours card">
      <div class="reading">
        <strong>{label}</strong>
        {hour === undefined ? (
          <small>Slide by hour</small>
        ) : (
          <button class="link" onClick={() => onChange(undefined)}>
            Show all day
          </button>
        )}
      </div>
      <div class={hour === undefined ? 'track resting' : 'track'}>
        <HourBars values={totals} markedHour={hour} />
        <input
          type="range"
          min="0"
          max="23"
          value={hour ?? 12}
          aria-label="Hour of the day"
          aria-valuetext={label}
          onInput={follow}
          onClick={follow}
        />
      </div>
    </div>
  );
}

import type { JSX } from 'preact';

/** A bar for each hour of the day, as tall as its value against the highest. */
export function HourBars({
  values,
  markedHour,
}: {
  values: number[];
  markedHour: number | undefined;
}): JSX.Element {
  const highest = Math.max(...values);
  return (
    <>
      <div class="hour-bars" aria-hidden="true">
        {values.map((value, hour) => (
          <span
            key={hour}
            class={hour === markedHour ? 'marked' : ''}
            style={{ height: `${(100 * value) / highest}%` }}
          />
        ))}
      </div>
      <div class="axis" aria-hidden="true">
        {[0, 6, 12, 18, 24].map((hour) => (
          <span key={hour}>{hour}</span>
        ))}
      </div>
    </>
  );
}

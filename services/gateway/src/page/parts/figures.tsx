import type { JSX } from 'preact';

/** A row of headline numbers, by their labels. Those that are not known are left out. */
export function Figures({ figures }: { figures: Record<string, string | undefined> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures)
        .filter(([, figure]) => figure)
        .map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
    </dl>
  );
}

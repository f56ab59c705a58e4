import type { JSX } from 'preact';
import { type Place, useWorkspace } from '../app/context.ts';

const HINTS = { from: 'the walk starts', to: 'the walk ends', break: 'you take a break' };

/** Says what the next click sets. */
export function MapHint({ awaited }: { awaited: Place }): JSX.Element {
  const { placing, setPlacing } = useWorkspace();
  return (
    <p class="map-hint" role="status">
      Choose where {HINTS[awaited]}
      {placing && (
        <button class="link" onClick={() => setPlacing(undefined)}>
          Cancel
        </button>
      )}
    </p>
  );
}

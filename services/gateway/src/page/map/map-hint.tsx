import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';

/** Says what the next click does, while that is not plain. */
export function MapHint(): JSX.Element | null {
  const { wish, spot, placing, setPlacing } = useWorkspace();
  if (!placing && (wish.from || spot)) return null;
  return (
    <p class="map-hint" role="status">
      Choose where the walk {placing === 'to' ? 'ends' : 'starts'}
      {placing && (
        <button class="link" onClick={() => setPlacing(undefined)}>
          Cancel
        </button>
      )}
    </p>
  );
}

import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';

export function Invitation(): JSX.Element {
  const { spots, place } = useWorkspace();
  return (
    <div class="invitation">
      <h2>Where do you start?</h2>
      <p>
        Choose a place on the map. Forage picks the sights, their order, where to stand and how long to stay.
      </p>
      {spots.length > 0 && (
        <button class="button primary" onClick={() => place('from', spots[0].location!)}>
          Start at the most popular spot
        </button>
      )}
    </div>
  );
}

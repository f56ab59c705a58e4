import type { Spot } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { capitalized, counted } from '../parts/wording.ts';

/** Where else people stand for the same sight. */
export function OtherSpots({ spot }: { spot: Spot }): JSX.Element | null {
  const { spots, openSpot } = useWorkspace();
  const others = spots
    .filter((other) => other.sightId === spot.sightId && other !== spot)
    .toSorted((a, b) => b.photographerCount - a.photographerCount);
  if (others.length === 0) return null;
  return (
    <section>
      <h3>Other spots for this sight</h3>
      <ul class="rows other-spots">
        {others.map(({ spotId, vantage, displayName, photographerCount }) => (
          <li key={spotId} class="heading">
            <button class="link name" onClick={() => openSpot(spotId)}>
              {capitalized(vantage) || displayName}
            </button>
            <small>{counted(photographerCount, 'photographer')}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

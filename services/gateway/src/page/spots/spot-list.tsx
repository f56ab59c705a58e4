import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { counted } from '../parts/wording.ts';
import { SpotRow } from './spot-row.tsx';

const PAGE_SIZE = 50;

/** The map's spots as a list, which is also how a keyboard reaches them. */
export function SpotList(): JSX.Element {
  const { spots } = useWorkspace();
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  return (
    <section>
      <h2>
        {counted(spots.length, 'spot')}
        <span>, most popular first</span>
      </h2>
      <ol class="rows">
        {spots.slice(0, shownCount).map((spot) => (
          <SpotRow key={spot.spotId} spot={spot}>
            <span class="bar" aria-hidden="true">
              <span style={{ width: `${100 * spot.popularity}%` }} />
            </span>
            {counted(spot.photographerCount, 'photographer')}
          </SpotRow>
        ))}
      </ol>
      {shownCount < spots.length && (
        <button class="button" onClick={() => setShownCount(shownCount + PAGE_SIZE)}>
          Show more
        </button>
      )}
    </section>
  );
}

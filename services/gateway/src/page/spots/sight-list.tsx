import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { counted } from '../parts/wording.ts';
import { SightRow } from './sight-row.tsx';

const PAGE_SIZE = 25;

/** The map's sights as a list, which is also how a keyboard reaches them. */
export function SightList(): JSX.Element {
  const { sights } = useWorkspace();
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  return (
    <section>
      <h2>
        {counted(sights.length, 'sight')}
        <span>, most photographed first</span>
      </h2>
      <ol class="rows">
        {sights.slice(0, shownCount).map((sight) => (
          <SightRow key={sight.sightId} sight={sight} spotId={sight.spots[0].spotId}>
            <span class="bar" aria-hidden="true">
              <span style={{ width: `${100 * sight.popularity}%` }} />
            </span>
            {counted(sight.photographerCount, 'photographer')}
            {sight.spots.length > 1 && ` · ${counted(sight.spots.length, 'spot')}`}
            {sight.nameGuessed && ' · name guessed'}
          </SightRow>
        ))}
      </ol>
      {/* A new button each time, so that the focus moves on to the first new row. */}
      {shownCount < sights.length && (
        <button key={shownCount} class="button" onClick={() => setShownCount(shownCount + PAGE_SIZE)}>
          Show more
        </button>
      )}
    </section>
  );
}

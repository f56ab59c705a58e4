import { stopLabel } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { toggleSpot } from '../app/wish.ts';
import { Icon } from '../parts/icon.tsx';

/** The pinned and the excluded spots. A click lets one go. */
export function SpotWishes(): JSX.Element {
  const { wish, change, spotsById } = useWorkspace();
  return (
    <div class="chips spot-wishes">
      {(['must', 'avoid'] as const).flatMap((list) =>
        wish[list].map((spotId) => {
          const name = stopLabel(spotsById.get(spotId) ?? { spotId, displayName: '' });
          return (
            <button
              key={`${list} ${spotId}`}
              class="chip"
              aria-label={`${list === 'must' ? 'Unpin' : 'Allow'} ${name}`}
              onClick={() => change(toggleSpot(wish, list, spotId))}
            >
              <Icon name={list === 'must' ? 'pin' : 'exclude'} />
              <span>{name}</span>
              <Icon name="close" />
            </button>
          );
        }),
      )}
    </div>
  );
}

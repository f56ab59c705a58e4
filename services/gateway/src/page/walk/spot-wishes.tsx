import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { toggleWish } from '../app/wish.ts';
import { Icon } from '../parts/icon.tsx';

/** The pinned and the excluded sights and spots. A click lets one go. */
export function SpotWishes(): JSX.Element {
  const { wish, change, spotsById, sights } = useWorkspace();
  return (
    <div class="chips spot-wishes">
      {(['must', 'avoid'] as const).flatMap((list) =>
        wish[list].map((id) => {
          const spot = spotsById.get(id);
          const named = sights.find(({ sightId }) => sightId === id) ?? spot;
          const name = [named?.displayName ?? id, spot?.vantage].filter(Boolean).join(', ');
          return (
            <button
              key={`${list} ${id}`}
              class="chip"
              aria-label={`${list === 'must' ? 'Unpin' : 'Allow'} ${name}`}
              onClick={() => change(toggleWish(wish, list, id))}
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

import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';
import { useNames } from './use-names.ts';

/** The pinned and the excluded sights and spots. A click lets one go. */
export function SpotWishes(): JSX.Element {
  const { wish, toggle } = useWorkspace();
  const nameOf = useNames();
  return (
    <div class="chips spot-wishes">
      {(['must', 'avoid'] as const).flatMap((list) =>
        wish[list].map((id) => (
          <button
            key={`${list} ${id}`}
            class="chip"
            aria-label={`${list === 'must' ? 'Unpin' : 'Allow'} ${nameOf(id)}`}
            onClick={() => toggle(list, id)}
          >
            <Icon name={list === 'must' ? 'pin' : 'exclude'} />
            <span dir="auto">{nameOf(id)}</span>
            <Icon name="close" />
          </button>
        )),
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';

export function Invitation(): JSX.Element {
  const { spots, wish, ends, place, placeHere, own } = useWorkspace();
  // As when someone has sent her the link.
  const awaited = (['from', 'to'] as const).find((which) => wish[which] === 'here' && !ends[which]);
  const [first] = spots;
  return (
    <div class="invitation">
      <h2>
        {awaited
          ? `This walk ${awaited === 'from' ? 'starts' : 'ends'} where you are`
          : 'Where do you start?'}
      </h2>
      <p>Forage picks the sights, their order, where to stand and how long to stay.</p>
      <div class="actions">
        <button
          class="button primary"
          aria-busy={own.isLocating}
          onClick={() => placeHere(awaited ?? 'from')}
        >
          <Icon name="locate" /> My position
        </button>
        {first && awaited !== 'to' && (
          <button
            class="button"
            onClick={() => place('from', { ...first.location!, name: first.displayName })}
          >
            Start at the most popular spot
          </button>
        )}
      </div>
    </div>
  );
}

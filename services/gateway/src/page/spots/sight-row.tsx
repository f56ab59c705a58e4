import type { ComponentChildren, JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { type NamedSight, SightToggles } from './sight-toggles.tsx';

interface Props {
  sight: NamedSight;
  /** The one that its name opens. */
  spotId: string;
  children: ComponentChildren;
}

export function SightRow({ sight, spotId, children }: Props): JSX.Element {
  const { openSpot } = useWorkspace();
  return (
    <li>
      <div class="heading">
        <button class="name" dir="auto" onClick={() => openSpot(spotId)}>
          {sight.displayName}
        </button>
        <span class="toggles">
          <SightToggles sight={sight} />
        </span>
      </div>
      <small>{children}</small>
    </li>
  );
}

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
        <button class="name" onClick={() => openSpot(spotId)}>
          {sight.displayName}
        </button>
        <SightToggles sight={sight} />
      </div>
      <small>{children}</small>
    </li>
  );
}

import { type NamedSpot, stopLabel } from '@forage/formats/walks';
import type { ComponentChildren, JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { SpotToggles } from './spot-toggles.tsx';

export function SpotRow({ spot, children }: { spot: NamedSpot; children: ComponentChildren }): JSX.Element {
  const { openSpot } = useWorkspace();
  return (
    <li>
      <div class="heading">
        <button class="name" onClick={() => openSpot(spot.spotId)}>
          {stopLabel(spot)}
        </button>
        <SpotToggles spot={spot} />
      </div>
      <small>{children}</small>
    </li>
  );
}

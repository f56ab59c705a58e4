import { type NamedSpot, stopLabel } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { toggleSpot } from '../app/wish.ts';
import { IconButton } from '../parts/icon-button.tsx';

export function SpotToggles({ spot }: { spot: NamedSpot }): JSX.Element {
  const { wish, change } = useWorkspace();
  const toggle = (list: 'must' | 'avoid', icon: 'pin' | 'exclude', verb: string): JSX.Element => (
    <IconButton
      icon={icon}
      label={`${verb} ${stopLabel(spot)}`}
      isPressed={wish[list].includes(spot.spotId)}
      onClick={() => change(toggleSpot(wish, list, spot.spotId))}
    />
  );
  return (
    <span class="toggles">
      {toggle('must', 'pin', 'Pin')}
      {toggle('avoid', 'exclude', 'Exclude')}
    </span>
  );
}

import type { Sight } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { toggleWish } from '../app/wish.ts';
import { IconButton } from '../parts/icon-button.tsx';

export type NamedSight = Pick<Sight, 'sightId' | 'displayName'>;

export function SightToggles({ sight }: { sight: NamedSight }): JSX.Element {
  const { wish, change } = useWorkspace();
  const toggle = (list: 'must' | 'avoid', icon: 'pin' | 'exclude', verb: string): JSX.Element => (
    <IconButton
      icon={icon}
      label={`${verb} ${sight.displayName}`}
      isPressed={wish[list].includes(sight.sightId)}
      onClick={() => change(toggleWish(wish, list, sight.sightId))}
    />
  );
  return (
    <span class="toggles">
      {toggle('must', 'pin', 'Pin')}
      {toggle('avoid', 'exclude', 'Exclude')}
    </span>
  );
}

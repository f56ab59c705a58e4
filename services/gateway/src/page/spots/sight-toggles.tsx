import type { Sight } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { IconButton } from '../parts/icon-button.tsx';

export type NamedSight = Pick<Sight, 'sightId' | 'displayName'>;

export function SightToggles({ sight }: { sight: NamedSight }): JSX.Element {
  const { wish, toggle } = useWorkspace();
  const button = (list: 'must' | 'avoid', icon: 'pin' | 'exclude', verb: string): JSX.Element => (
    <IconButton
      icon={icon}
      label={`${verb} ${sight.displayName}`}
      isPressed={wish[list].includes(sight.sightId)}
      onClick={() => toggle(list, sight.sightId)}
    />
  );
  return (
    <>
      {button('must', 'pin', 'Pin')}
      {button('avoid', 'exclude', 'Exclude')}
    </>
  );
}

import type { Spot } from '@forage/api';
import { compassPoint } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { Icon } from './icon.tsx';

/** Which way to point the camera, where that is known. The arrow points as it would on the map. */
export function ViewNote({ spot }: { spot: Pick<Spot, 'bearingDegrees' | 'inside'> }): JSX.Element | null {
  const { bearingDegrees, inside } = spot;
  if (inside)
    return (
      <span class="view">
        <Icon name="door" /> Inside
      </span>
    );
  if (bearingDegrees === undefined) return null;
  return (
    <span class="view">
      <span style={{ rotate: `${bearingDegrees}deg` }}>
        <Icon name="arrow" />
      </span>
      Face {compassPoint(bearingDegrees)}
    </span>
  );
}

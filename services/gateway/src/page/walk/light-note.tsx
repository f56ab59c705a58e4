import { type Light, LightPhase } from '@forage/api';
import type { JSX } from 'preact';
import { Icon, type IconName } from '../parts/icon.tsx';

const DIRECTIONS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

export function LightNote({ light }: { light: Light }): JSX.Element {
  const direction = DIRECTIONS[Math.round(light.sunAzimuthDegrees / 45) % DIRECTIONS.length];
  const notes: Record<LightPhase, [IconName, string]> = {
    [LightPhase.UNSPECIFIED]: ['sun', ''],
    [LightPhase.DAY]: ['sun', `Sun ${Math.round(light.sunAltitudeDegrees)}° ${direction}`],
    [LightPhase.GOLDEN_HOUR]: ['sunset', `Golden hour, ${direction}`],
    [LightPhase.BLUE_HOUR]: ['sunset', 'Blue hour'],
    [LightPhase.NIGHT]: ['moon', 'Night'],
  };
  const [icon, text] = notes[light.phase];
  return (
    <span class="light" data-phase={LightPhase[light.phase]}>
      <Icon name={icon} /> {text}
    </span>
  );
}

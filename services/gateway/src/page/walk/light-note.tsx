import { type Light, LightPhase } from '@forage/api';
import { compassPoint } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { Icon, type IconName } from '../parts/icon.tsx';

export function LightNote({ light }: { light: Light }): JSX.Element {
  const direction = compassPoint(light.sunAzimuthDegrees);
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
      <Icon name={icon} /> {[text, light.description].filter(Boolean).join(', ')}
    </span>
  );
}

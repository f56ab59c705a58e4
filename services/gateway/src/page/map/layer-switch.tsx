import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Choice } from '../parts/choice.tsx';
import { COLORS } from './colors.ts';

const LAYERS = { Popularity: false, 'Locals and tourists': true };
const LEGEND = { 'More locals': COLORS.locals, 'Usual mix': COLORS.mixed, 'More tourists': COLORS.tourists };

interface Props {
  showsDensity: boolean;
  showsAudiences: boolean;
  onChange: (showsAudiences: boolean) => void;
}

export function LayerSwitch({ showsDensity, showsAudiences, onChange }: Props): JSX.Element {
  const isKnown = useWorkspace().spots.some(({ localShare }) => localShare !== undefined);
  return (
    <div class="layers card">
      <Choice label="Color spots by" options={LAYERS} value={showsAudiences} onChange={onChange} />
      {!showsAudiences && (
        <ul class="legend optional">
          <li>
            <span style={{ background: COLORS.spot }} /> Sights and spots
          </li>
          {showsDensity && (
            <li>
              <span style={{ background: COLORS.density.at(-1) }} /> Photo density
            </li>
          )}
        </ul>
      )}
      {showsAudiences && (
        <ul class="legend">
          {!isKnown && <li>These photos have no dates to tell by.</li>}
          {isKnown &&
            Object.entries(LEGEND).map(([text, background]) => (
              <li key={text}>
                <span style={{ background }} /> {text}
              </li>
            ))}
        </ul>
      )}
    </div>
  );
}

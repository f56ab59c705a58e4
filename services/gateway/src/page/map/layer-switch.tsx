import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Choice } from '../parts/choice.tsx';
import { percent } from '../parts/wording.ts';
import { COLORS } from './colors.ts';

const LAYERS = { Popularity: false, 'Locals and tourists': true };
const LEGEND = { 'More locals': COLORS.locals, 'Usual mix': COLORS.mixed, 'More tourists': COLORS.tourists };

export function LayerSwitch({ showsDensity }: { showsDensity: boolean }): JSX.Element {
  const { spots, audiences, showsAudiences, setShowsAudiences } = useWorkspace();
  const isKnown = spots.some(({ localShare }) => localShare !== undefined);
  const usualShare = audiences?.visits?.localShare;
  return (
    <div class="layers card">
      <Choice label="Color spots by" options={LAYERS} value={showsAudiences} onChange={setShowsAudiences} />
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
          {!isKnown && <li>These photos do not tell locals from tourists.</li>}
          {isKnown &&
            Object.entries(LEGEND).map(([text, background]) => (
              <li key={text}>
                <span style={{ background }} /> {text}
              </li>
            ))}
          {usualShare !== undefined && <li>The usual mix at a sight is {percent(usualShare)} locals.</li>}
        </ul>
      )}
    </div>
  );
}

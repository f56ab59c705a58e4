import { Pace } from '@forage/api';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { Select } from '../parts/select.tsx';
import { AUDIENCES } from '../parts/wording.ts';
import { InterestsField } from './interests-field.tsx';
import { StartTimeFields } from './start-time-fields.tsx';

const PACES = { Relaxed: Pace.RELAXED, Normal: Pace.UNSPECIFIED, Brisk: Pace.BRISK };
const ENDS = { 'Round trip': 'start', 'Last stop': 'open', 'On the map': 'place' };
const USUAL_MINUTES = [15, 30, 45, 60, 90, 120, 180, 240, 360, 480];

export function WalkForm(): JSX.Element {
  const { wish, change, placing, setPlacing } = useWorkspace();
  // Only a small screen folds anything away.
  const [isUnfolded, setUnfolded] = useState(false);
  const minutes = [...USUAL_MINUTES, wish.minutes].toSorted((a, b) => a - b);
  const lengths = Object.fromEntries(
    minutes.map((each) => [each % 30 === 0 && each >= 60 ? `${each / 60} h` : `${each} min`, each]),
  );
  const end = placing === 'to' || typeof wish.to === 'object' ? 'place' : (wish.to ?? 'start');
  const chooseEnd = (choice: string): void => {
    setPlacing(choice === 'place' ? 'to' : undefined);
    if (choice !== 'place') change({ to: choice === 'open' ? 'open' : undefined });
  };

  return (
    <div class={isUnfolded ? 'walk-form' : 'walk-form folded'} role="group" aria-label="What you would like">
      <StartTimeFields />
      <Select
        label="Length"
        options={lengths}
        value={wish.minutes}
        onChange={(each) => change({ minutes: each })}
      />
      <button class="link unfold" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {isUnfolded ? 'Fewer options' : 'End, pace and taste'}
      </button>
      <div class="more">
        <Select label="End" options={ENDS} value={end} onChange={chooseEnd} />
        <Select label="Pace" options={PACES} value={wish.pace} onChange={(pace) => change({ pace })} />
        <Select
          label="Audience"
          options={AUDIENCES}
          value={wish.audience}
          onChange={(audience) => change({ audience })}
        />
        <InterestsField />
      </div>
    </div>
  );
}

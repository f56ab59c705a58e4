import { Pace } from '@forage/api';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { startOf } from '../app/wish.ts';
import { Select } from '../parts/select.tsx';
import { AUDIENCES, dayLabel, minutesLabel } from '../parts/wording.ts';
import { PlaceField } from '../places/place-field.tsx';
import { FurtherFields } from './further-fields.tsx';
import { InterestsField } from './interests-field.tsx';
import { LengthSelect } from './length-select.tsx';
import { StartTimeFields } from './start-time-fields.tsx';

const PACES = { Relaxed: Pace.RELAXED, Normal: Pace.UNSPECIFIED, Brisk: Pace.BRISK };
const ENDS = { 'Round trip': 'start', 'Last stop': 'open', Elsewhere: 'place' };
const USUAL_MINUTES = [15, 30, 45, 60, 90, 120, 180, 240, 360, 480];

export function WalkForm(): JSX.Element {
  const { site, wish, change, plan, placing, setPlacing } = useWorkspace();
  // Only a small screen folds the fields away, so that the first stops show beside the map.
  const [isUnfolded, setUnfolded] = useState(false);
  const end = placing === 'to' ? 'place' : wish.to === 'open' ? 'open' : wish.to ? 'place' : 'start';
  const chooseEnd = (choice: string): void => {
    setPlacing(choice === 'place' ? 'to' : undefined);
    if (choice !== 'place') change({ to: choice === 'open' ? 'open' : undefined });
  };
  const { day, time } = startOf(wish, site);

  return (
    <div
      class="walk-form"
      data-folded={!isUnfolded && !!plan.request}
      role="group"
      aria-label="What you would like"
    >
      {plan.request && (
        <button class="unfold" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          {dayLabel(day)}, {time} · {minutesLabel(wish.minutes)}
          <span class="link">{isUnfolded ? 'Done' : 'Change'}</span>
        </button>
      )}
      <div class="fields">
        <PlaceField which="from" />
        <StartTimeFields />
        <LengthSelect
          label="Length"
          usualMinutes={USUAL_MINUTES}
          minutes={wish.minutes}
          onChange={(minutes) => change({ minutes })}
        />
        <Select label="End" options={ENDS} value={end} onChange={chooseEnd} />
        <Select label="Pace" options={PACES} value={wish.pace} onChange={(pace) => change({ pace })} />
        <Select
          label="Audience"
          options={AUDIENCES}
          value={wish.audience}
          onChange={(audience) => change({ audience })}
        />
        {end === 'place' && <PlaceField which="to" />}
        <InterestsField />
        <FurtherFields />
      </div>
    </div>
  );
}

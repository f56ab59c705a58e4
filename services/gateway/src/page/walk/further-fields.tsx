import { Indoors } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Select } from '../parts/select.tsx';
import { counted } from '../parts/wording.ts';
import { BreakFields } from './break-fields.tsx';

const DAYS = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((count) => [counted(count, 'day'), count]));
const INDOORS = { 'If worth it': Indoors.UNSPECIFIED, Mostly: Indoors.PREFERRED, Never: Indoors.NEVER };

/** What most walks do without. Its heading says what is set. */
export function FurtherFields(): JSX.Element {
  const { wish, change } = useWorkspace();
  const { days, breaks, indoors, wheelchair } = wish;
  const set = [
    days > 1 && counted(days, 'day'),
    breaks.length > 0 && counted(breaks.length, 'break'),
    indoors === Indoors.PREFERRED && 'mostly indoors',
    indoors === Indoors.NEVER && 'outside only',
    wheelchair && 'wheelchair',
  ].filter(Boolean);
  return (
    <details class="further-fields">
      <summary class="link">
        {set.length > 0 ? `More options: ${set.join(', ')}` : 'Breaks, days, indoors and wheelchair'}
      </summary>
      <div class="fields">
        <Select label="Trip" options={DAYS} value={days} onChange={(count) => change({ days: count })} />
        <Select
          label="Indoors"
          options={INDOORS}
          value={indoors}
          onChange={(each) => change({ indoors: each })}
        />
        <label class="check">
          <input type="checkbox" checked={wheelchair} onChange={() => change({ wheelchair: !wheelchair })} />
          Wheelchair
        </label>
        <BreakFields />
      </div>
    </details>
  );
}

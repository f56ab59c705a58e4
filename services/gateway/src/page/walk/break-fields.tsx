import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import type { WishedBreak } from '../app/wish.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Input } from '../parts/input.tsx';
import { PlaceField, placeName } from '../places/place-field.tsx';
import { LengthSelect } from './length-select.tsx';

const TIME = { type: 'time', required: true };
const USUAL_MINUTES = [15, 30, 45, 60, 90, 120];

export function BreakFields(): JSX.Element {
  const { wish, change, spots, placing, setPlacing } = useWorkspace();
  const row = (wished: WishedBreak, index: number): JSX.Element => {
    const amend = (changes: Partial<WishedBreak>, isCorrection?: boolean): void =>
      change({ breaks: wish.breaks.with(index, { ...wished, ...changes }) }, isCorrection);
    const name = placeName(wished.place, { spots });
    return (
      <div key={index} class="break-row" role="group" aria-label={`Break: ${name}`}>
        <p>
          <Icon name="cup" /> <bdi>{name}</bdi>
        </p>
        <Input
          label="Break at"
          attributes={TIME}
          value={wished.time}
          onChange={(time, isCorrection) => amend({ time }, isCorrection)}
        />
        <LengthSelect
          label="For"
          usualMinutes={USUAL_MINUTES}
          minutes={wished.minutes}
          onChange={(minutes) => amend({ minutes })}
        />
        <IconButton
          icon="close"
          label="Remove this break"
          onClick={() => change({ breaks: wish.breaks.toSpliced(index, 1) })}
        />
      </div>
    );
  };
  return (
    <>
      {wish.breaks.map(row)}
      {placing === 'break' ? (
        <PlaceField which="break" />
      ) : (
        <button class="button add-break" onClick={() => setPlacing('break')}>
          <Icon name="cup" /> Add a break
        </button>
      )}
    </>
  );
}

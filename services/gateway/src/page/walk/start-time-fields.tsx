import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { startOf } from '../app/wish.ts';
import { Input } from '../parts/input.tsx';

const DAY = { type: 'date', required: true, min: '1800-01-01', max: '2199-12-31' };
const TIME = { type: 'time', required: true };

/** The day and the time, on the site's clocks. */
export function StartTimeFields(): JSX.Element {
  const { site, wish, change } = useWorkspace();
  const { day, time } = startOf(wish, site);
  return (
    <>
      <Input
        label="Day"
        attributes={DAY}
        value={day}
        onChange={(next, isCorrection) => change({ at: `${next}T${time}` }, isCorrection)}
      />
      <Input
        label="Local time"
        attributes={TIME}
        value={time}
        onChange={(next, isCorrection) => change({ at: `${day}T${next}` }, isCorrection)}
      />
    </>
  );
}

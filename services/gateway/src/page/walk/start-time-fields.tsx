import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Input } from '../parts/input.tsx';
import { siteMinute } from '../parts/wording.ts';

const DAY = { type: 'date', required: true, min: '1800-01-01', max: '2199-12-31' };
const TIME = { type: 'time', required: true };

/** The day and the time, on the site's clocks. */
export function StartTimeFields(): JSX.Element {
  const { site, wish, change } = useWorkspace();
  const [today, now] = siteMinute(site, new Date()).split('T');
  const day = /\d{4}-\d\d-\d\d/.exec(wish.at)?.[0] ?? today;
  const time = /\d\d:\d\d/.exec(wish.at)?.[0] ?? now;
  return (
    <>
      <Input
        label="Day"
        attributes={DAY}
        value={day}
        onChange={(next) => change({ at: `${next}T${time}` })}
      />
      <Input
        label="Local time"
        attributes={TIME}
        value={time}
        onChange={(next) => change({ at: `${day}T${next}` })}
      />
    </>
  );
}

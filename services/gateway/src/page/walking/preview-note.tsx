import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { dayLabel, siteMinute } from '../parts/wording.ts';
import { idsIn, spotIdsOf } from '../walk/stops.ts';

/** Of a walk that is planned for another time than now. */
export function PreviewNote(): JSX.Element | null {
  const { site, wish, change, plan } = useWorkspace();
  const { walk } = plan;
  if (!walk) return null;
  const [day, time] = siteMinute(site, walk.startTime!).split('T');
  const walkNow = (): void =>
    change({
      at: siteMinute(site, new Date()),
      days: 1,
      must: idsIn(walk, wish.must),
      keep: spotIdsOf(walk),
    });
  return (
    <p class="notices heading">
      A preview: this walk is for {dayLabel(day)}, {time}.
      <button class="link" onClick={walkNow}>
        Walk it now
      </button>
    </p>
  );
}

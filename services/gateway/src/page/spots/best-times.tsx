import { siteClockTime } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { startOf } from '../app/wish.ts';
import { capitalized, dayLabel } from '../parts/wording.ts';

/** When a sight is at its best on the walk's day. Each time opens the spot to stand at then. */
export function BestTimes({ sightId }: { sightId: string }): JSX.Element | null {
  const { site, wish, openSpot } = useWorkspace();
  const date = startOf(wish, site).day;
  const { value } = useCall(
    (options) => forage.planner.listSightTimes({ siteId: site.siteId, date, sight: sightId }, options),
    [date, sightId],
  );
  const times = value?.sights.at(0)?.bestTimes ?? [];
  if (times.length === 0) return null;
  return (
    <section>
      <h3>Best light on {dayLabel(date)}</h3>
      <ul class="rows">
        {times.map(({ startTime, endTime, spotId, reason }) => (
          <li key={startTime!.getTime()}>
            <button class="name" onClick={() => openSpot(spotId)}>
              {siteClockTime(site, startTime!)} to {siteClockTime(site, endTime!)}
            </button>
            {reason && <small>{capitalized(reason.message)}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { Stop } from '@forage/api';
import { stopLabel } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { capitalized, clock, duration } from '../parts/wording.ts';
import { SpotToggles } from '../spots/spot-toggles.tsx';
import { LightNote } from './light-note.tsx';

export function StopRow({ stop, number }: { stop: Stop; number: number }): JSX.Element {
  const { site, spot, openSpot } = useWorkspace();
  return (
    <li class="stop" aria-current={spot?.spotId === stop.spotId}>
      <time>{clock(site, stop.arriveTime!)}</time>
      <span class="badge">{number}</span>
      <div>
        <div class="heading">
          <button class="name" onClick={() => openSpot(stop.spotId)}>
            {stopLabel(stop)}
          </button>
          <SpotToggles spot={stop} />
        </div>
        <p class="facts">
          <strong>Stay {duration(stop.stayDuration)}</strong>
          {stop.light && <LightNote light={stop.light} />}
        </p>
        <small>
          {[stop.visitReason, stop.stayReason]
            .map((reason) => reason && `${capitalized(reason.message)}.`)
            .join(' ')}
        </small>
      </div>
    </li>
  );
}

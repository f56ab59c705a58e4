import type { Stop } from '@forage/api';
import { siteClockTime } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { MapsLink } from '../places/maps-link.tsx';
import { SightToggles } from '../spots/sight-toggles.tsx';
import { StopFacts } from './stop-facts.tsx';
import { reasonsOf } from './stops.ts';

interface Props {
  stop: Stop;
  number: number;
  /** The stop before it was for the same sight. */
  isFurtherView: boolean;
}

export function StopRow({ stop, number, isFurtherView }: Props): JSX.Element {
  const { site, tab, spot, openSpot } = useWorkspace();
  const { spotId, displayName, location, subject } = stop;
  const isOnPaper = tab === 'sheet';
  return (
    <li class={isFurtherView ? 'stop further' : 'stop'} aria-current={spot?.spotId === spotId}>
      <time>{siteClockTime(site, stop.arriveTime!)}</time>
      <span class={stop.fixed ? 'badge break' : 'badge'}>{number}</span>
      <div>
        <div class="heading">
          {spotId && !isOnPaper ? (
            <button class="name" dir="auto" onClick={() => openSpot(spotId)}>
              {displayName}
            </button>
          ) : (
            <bdi class="name">{subject.includes(displayName) ? subject : displayName}</bdi>
          )}
          {!isOnPaper && (
            <span class="toggles">
              {spotId && !isFurtherView && tab !== 'walking' && <SightToggles sight={stop} />}
              <MapsLink point={location!} name={displayName} />
            </span>
          )}
        </div>
        <StopFacts stop={stop} isFurtherView={isFurtherView} />
        {isOnPaper && <small>{`${location!.latitude.toFixed(5)}, ${location!.longitude.toFixed(5)}`}</small>}
        {!isOnPaper && spotId && <small class="reasons">{reasonsOf(stop)}</small>}
      </div>
    </li>
  );
}

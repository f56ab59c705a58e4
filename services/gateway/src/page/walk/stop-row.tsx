import type { Stop } from '@forage/api';
import { entryNotes, siteClockTime } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { ViewNote } from '../parts/view-note.tsx';
import { capitalized, duration } from '../parts/wording.ts';
import { SightToggles } from '../spots/sight-toggles.tsx';
import { LightNote } from './light-note.tsx';

interface Props {
  stop: Stop;
  number: number;
  /** The stop before it was for the same sight. */
  isFurtherView: boolean;
}

export function StopRow({ stop, number, isFurtherView }: Props): JSX.Element {
  const { site, sights, spot, openSpot } = useWorkspace();
  const isGuess = sights.find(({ sightId }) => sightId === stop.sightId)?.nameGuessed;
  const notes = [...entryNotes(site, stop), ...(isGuess && !isFurtherView ? ['name guessed'] : [])];
  return (
    <li class={isFurtherView ? 'stop further' : 'stop'} aria-current={spot?.spotId === stop.spotId}>
      <time>{siteClockTime(site, stop.arriveTime!)}</time>
      <span class="badge">{number}</span>
      <div>
        <div class="heading">
          <button class="name" onClick={() => openSpot(stop.spotId)}>
            {stop.displayName}
          </button>
          {!isFurtherView && <SightToggles sight={stop} />}
        </div>
        <p class="facts">
          <strong>Stay {duration(stop.stayDuration)}</strong>
          <ViewNote spot={stop} />
          {notes.length > 0 && <span class="view">{capitalized(notes.join(', '))}</span>}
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

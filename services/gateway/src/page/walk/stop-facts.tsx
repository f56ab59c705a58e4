import type { Stop } from '@forage/api';
import { entryNotes } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { ViewNote } from '../parts/view-note.tsx';
import { capitalized, minutesLabel } from '../parts/wording.ts';
import { LightNote } from './light-note.tsx';
import { stayMinutes } from './minutes.ts';

/** How long to stay, which way to face, and the light. */
export function StopFacts({ stop, isFurtherView }: { stop: Stop; isFurtherView?: boolean }): JSX.Element {
  const { site, sights } = useWorkspace();
  const isGuess = sights.find(({ sightId }) => sightId === stop.sightId)?.nameGuessed;
  const notes = [...entryNotes(site, stop), ...(isGuess && !isFurtherView ? ['name guessed'] : [])];
  return (
    <p class="facts">
      <strong>
        {stop.fixed ? 'Break of' : 'Stay'} {minutesLabel(stayMinutes(stop))}
      </strong>
      <ViewNote spot={stop} />
      {notes.length > 0 && <span class="view">{capitalized(notes.join(', '))}</span>}
      {stop.light && !stop.fixed && !stop.inside && <LightNote light={stop.light} />}
    </p>
  );
}

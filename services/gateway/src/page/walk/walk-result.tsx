import { NoticeKind, type Walk } from '@forage/api';
import { formatDuration } from '@forage/time/duration';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Choice } from '../parts/choice.tsx';
import { counted, distance } from '../parts/wording.ts';
import { Omissions } from './omissions.tsx';
import { Timeline } from './timeline.tsx';
import { WalkActions } from './walk-actions.tsx';

/** @param walks The best walk and its alternatives. */
export function WalkResult({ walk, walks }: { walk: Walk; walks: Walk[] }): JSX.Element {
  const { change, place } = useWorkspace();
  const { stops, startTime, endTime, distanceMeters, suggestedStart } = walk;
  // It is the page that asks for alternatives, not the visitor.
  const notices = walk.notices.filter(({ kind }) => kind !== NoticeKind.FEWER_ALTERNATIVES);
  const names = Object.fromEntries(
    walks.map((_, index) => [index ? `Alternative ${index}` : 'Best walk', index]),
  );
  const seconds = (endTime!.getTime() - startTime!.getTime()) / 1000;
  return (
    <>
      <h2 aria-live="polite">
        {stops.length === 0 ? 'No spot within reach' : counted(stops.length, 'stop')}
        {stops.length > 0 && <span>{` in ${formatDuration(seconds)} · ${distance(distanceMeters)}`}</span>}
      </h2>
      {walks.length > 1 && (
        <Choice
          label="Walk to show"
          options={names}
          value={walks.indexOf(walk)}
          onChange={(index) => change({ walk: index })}
        />
      )}
      {stops.length > 0 && <WalkActions walk={walk} />}
      {notices.length > 0 && (
        <ul class="notices">
          {notices.map(({ kind, message }) => (
            <li key={kind}>{message}</li>
          ))}
        </ul>
      )}
      {suggestedStart && (
        <button class="button primary" onClick={() => place('from', suggestedStart)}>
          Start at the nearest good spot
        </button>
      )}
      {stops.length > 0 && <Timeline walk={walk} />}
      {stops.length > 0 && <Omissions omissions={walk.omissions} />}
    </>
  );
}

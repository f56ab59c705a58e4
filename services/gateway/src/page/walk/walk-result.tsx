import type { Walk } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Choice } from '../parts/choice.tsx';
import { Icon } from '../parts/icon.tsx';
import { remarks } from './notices.ts';
import { Omissions } from './omissions.tsx';
import { PositionNote } from './position-note.tsx';
import { spotIdsOf } from './stops.ts';
import { Timeline } from './timeline.tsx';
import { useOncePlanned } from './use-once-planned.ts';
import { WalkActions } from './walk-actions.tsx';
import { WalkFigures } from './walk-figures.tsx';

export function WalkResult({ walk }: { walk: Walk }): JSX.Element {
  const { wish, change, place, plan, showTab, isKept } = useWorkspace();
  const { walks } = plan;
  const oncePlanned = useOncePlanned({ walk: () => showTab('walking') });
  const hasStops = walk.stops.length > 0;
  const hasDays = walks[0].laterDays.length > 0;
  const first = wish.keep.length > 0 ? 'Your choice' : 'Best walk';
  const names = Object.fromEntries(
    walks.map((_, index) => [hasDays ? `Day ${index + 1}` : index ? `Alternative ${index}` : first, index]),
  );
  const notes = remarks(walk);
  return (
    <>
      <div class="heading">
        <h2 aria-live="polite">
          {spotIdsOf(walk).length > 0 ? <WalkFigures walk={walk} /> : 'No spot within reach'}
        </h2>
        {hasStops && (
          <button class="button primary" disabled={!!plan.error} onClick={() => oncePlanned('walk')}>
            <Icon name="start" /> Set off
          </button>
        )}
      </div>
      {walks.length > 1 && (
        <Choice
          label="Walk to show"
          options={names}
          value={walks.indexOf(walk)}
          onChange={(index) => change({ walk: index, keep: wish.keep })}
        />
      )}
      {wish.keep.length > 0 && (
        <small>
          This keeps to the walk that you chose.{' '}
          <button class="link" onClick={() => change({})}>
            Show the best walk
          </button>
        </small>
      )}
      {hasStops && <WalkActions />}
      {notes.length > 0 && (
        <ul class="notices">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {walk.suggestedStart && (
        <button class="button primary" onClick={() => place('from', walk.suggestedStart!)}>
          Start at the nearest good spot
        </button>
      )}
      {hasStops && <Timeline walk={walk} />}
      {hasStops && <Omissions omissions={walk.omissions} />}
      <footer>
        <PositionNote />
        {isKept && <small>This walk and its map are kept on this device, for use without a network.</small>}
      </footer>
    </>
  );
}

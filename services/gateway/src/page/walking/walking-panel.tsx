import { siteClockTime } from '@forage/formats/walks';
import { formatDuration } from '@forage/time/duration';
import type { JSX } from 'preact';
import { isUnreachable } from '../api/errors.ts';
import { useWorkspace } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';
import { Problem } from '../parts/problem.tsx';
import { counted } from '../parts/wording.ts';
import { MapsLink } from '../places/maps-link.tsx';
import { Timeline } from '../walk/timeline.tsx';
import { NextStop } from './next-stop.tsx';
import { PreviewNote } from './preview-note.tsx';
import type { Walking } from './use-walking.ts';

const EXTRA_MINUTES = 30;
const NO_NETWORK = 'The rest stays as it was planned until there is a connection.';

/** What she holds in the street. */
export function WalkingPanel({ walking }: { walking: Walking }): JSX.Element {
  const { showTab, own } = useWorkspace();
  const { progress, isLate, error } = walking;
  const { rest, doneCount, clockOffsetMs } = progress;
  const stop = rest.stops.at(0);
  const isOver = rest.legs.length === 0;
  const startOver = (
    <button class="link" onClick={walking.startOver}>
      Start over
    </button>
  );
  return (
    <div class="walking" aria-busy={walking.isPlanning}>
      <div class="heading">
        <button class="link" onClick={() => showTab('walk')}>
          <Icon name="back" /> The plan
        </button>
        {!isOver && <TimeInHand walking={walking} />}
      </div>
      {clockOffsetMs !== 0 && <PreviewNote />}
      {error && (
        <Problem
          error={error}
          message={isUnreachable(error) ? NO_NETWORK : undefined}
          remedies={[[`Allow ${EXTRA_MINUTES} min more`, () => walking.planAgain(EXTRA_MINUTES)]]}
        />
      )}
      {isOver ? (
        <h2>You have finished, after {counted(doneCount, 'stop')}</h2>
      ) : (
        <>
          <NextStop walking={walking} />
          <div class="actions steps">
            <button class="button primary" onClick={walking.goOn}>
              <Icon name="check" /> {stop ? 'Done, go on' : 'Finish'}
            </button>
            {stop && (
              <button class="button" onClick={walking.skip}>
                <Icon name="skip" /> Skip
              </button>
            )}
            <MapsLink point={stop?.location ?? rest.end!} name={stop?.displayName ?? 'the end'} hasText />
          </div>
          <div class="actions">
            {clockOffsetMs === 0 && (
              <button
                class="button"
                aria-pressed={own.isFollowed}
                onClick={() => own.setFollowed(!own.isFollowed)}
              >
                <Icon name="locate" /> Show my position
              </button>
            )}
            <button class={isLate ? 'button urgent' : 'button'} onClick={() => walking.planAgain()}>
              Plan the rest again
            </button>
          </div>
          <Timeline walk={rest} />
        </>
      )}
      {startOver}
    </div>
  );
}

function TimeInHand({ walking: { inHand, isLate, progress } }: { walking: Walking }): JSX.Element {
  const { seconds, beforeBreak } = inHand;
  const due = siteClockTime(progress.rest, beforeBreak?.arriveTime ?? new Date(progress.deadlineMs));
  const amount = formatDuration(Math.abs(seconds));
  return (
    <p class={isLate ? 'in-hand late' : 'in-hand'}>
      <strong>
        {Math.abs(seconds) < 60 ? 'On time' : seconds > 0 ? `${amount} in hand` : `${amount} late`}
      </strong>
      {` · ${beforeBreak ? 'break' : 'end'} at ${due}`}
    </p>
  );
}

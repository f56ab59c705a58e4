import type { Walk } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';
import { dayLabel, siteMinute } from '../parts/wording.ts';
import { remarks, unmetWishes } from '../walk/notices.ts';
import { Timeline } from '../walk/timeline.tsx';
import { WalkFigures } from '../walk/walk-figures.tsx';

/** One day of a walk as it is printed. The map lies between its heading and its stops. */
export function DaySheet({ walk }: { walk: Walk }): JSX.Element {
  const { site, wish, plan, showTab } = useWorkspace();
  const [day] = siteMinute(walk, walk.startTime!).split('T');
  const which = wish.days > 1 ? `, day ${plan.walks.indexOf(walk) + 1} of ${wish.days}` : '';
  return (
    <>
      <section class="sheet-heading" aria-label="Day sheet">
        <div class="heading no-print">
          <button class="link" onClick={() => showTab('walk')}>
            <Icon name="back" /> The plan
          </button>
          <button class="button primary" onClick={() => print()}>
            <Icon name="print" /> Print
          </button>
        </div>
        <h1>
          <bdi>{site.displayName}</bdi>, {dayLabel(day, 'long')} {day.slice(0, 4)}
          {which}
        </h1>
        <p>
          <WalkFigures walk={walk} />
        </p>
      </section>
      <main class="day-sheet" tabIndex={-1}>
        <Timeline walk={walk} />
        <small>{[...unmetWishes(walk), ...remarks(walk)].join(' ')}</small>
      </main>
    </>
  );
}

import type { Walk } from '@forage/api';
import { groupedStops, siteClockTime } from '@forage/formats/walks';
import { Fragment, type JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';
import { LegRow } from './leg-row.tsx';
import { StopRow } from './stop-row.tsx';

export function Timeline({ walk }: { walk: Walk }): JSX.Element {
  const { walking, ends, wish } = useWorkspace();
  const doneCount = walking?.progress.doneCount ?? 0;
  const terminus = (text: string, icon: 'start' | 'flag', time: Date, name?: string): JSX.Element => (
    <li class="terminus">
      <time>{siteClockTime(walk, time)}</time>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <p>
        <strong>{text}</strong> <bdi>{name}</bdi>
      </p>
    </li>
  );
  return (
    <ol class="timeline" aria-label="Timeline">
      {!walking && terminus('Start', 'start', walk.startTime!, ends.from?.name)}
      {groupedStops(walk).map(({ stop, number, viewNumber }) => (
        <Fragment key={stop.spotId || number}>
          <LegRow walk={walk} index={number - 1} />
          <StopRow stop={stop} number={doneCount + number} isFurtherView={viewNumber > 1} />
        </Fragment>
      ))}
      <LegRow walk={walk} index={walk.stops.length} />
      {terminus('End', 'flag', walk.endTime!, ends[wish.to ? 'to' : 'from']?.name)}
    </ol>
  );
}

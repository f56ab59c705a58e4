import type { Walk } from '@forage/api';
import { groupedStops, siteClockTime } from '@forage/formats/walks';
import { Fragment, type JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import { LegRow } from './leg-row.tsx';
import { StopRow } from './stop-row.tsx';

export function Timeline({ walk }: { walk: Walk }): JSX.Element {
  const terminus = (name: string, icon: 'start' | 'flag', time: Date): JSX.Element => (
    <li class="terminus">
      <time>{siteClockTime(walk, time)}</time>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <strong>{name}</strong>
    </li>
  );
  return (
    <ol class="timeline" aria-label="Timeline">
      {terminus('Start', 'start', walk.startTime!)}
      {groupedStops(walk).map(({ stop, number, viewNumber }) => (
        <Fragment key={stop.spotId}>
          <LegRow leg={walk.legs[number - 1]} />
          <StopRow stop={stop} number={number} isFurtherView={viewNumber > 1} />
        </Fragment>
      ))}
      <LegRow leg={walk.legs[walk.stops.length]} />
      {terminus('End', 'flag', walk.endTime!)}
    </ol>
  );
}

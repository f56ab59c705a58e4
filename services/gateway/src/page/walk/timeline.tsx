import type { Walk } from '@forage/api';
import { Fragment, type JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import { clock } from '../parts/wording.ts';
import { LegRow } from './leg-row.tsx';
import { StopRow } from './stop-row.tsx';

export function Timeline({ walk }: { walk: Walk }): JSX.Element {
  const terminus = (name: string, icon: 'start' | 'flag', time: Date): JSX.Element => (
    <li class="terminus">
      <time>{clock(walk, time)}</time>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <strong>{name}</strong>
    </li>
  );
  return (
    <ol class="timeline" aria-label="Timeline">
      {terminus('Start', 'start', walk.startTime!)}
      {walk.stops.map((stop, index) => (
        <Fragment key={stop.spotId}>
          <LegRow leg={walk.legs[index]} />
          <StopRow stop={stop} number={index + 1} />
        </Fragment>
      ))}
      <LegRow leg={walk.legs[walk.stops.length]} />
      {terminus('End', 'flag', walk.endTime!)}
    </ol>
  );
}

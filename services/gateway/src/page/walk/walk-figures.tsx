import type { Walk } from '@forage/api';
import { asDistance } from '@forage/geo';
import type { JSX } from 'preact';
import { counted, minutesLabel } from '../parts/wording.ts';
import { minutesBetween } from './minutes.ts';

export function WalkFigures({
  walk: { stops, startTime, endTime, distanceMeters },
}: {
  walk: Walk;
}): JSX.Element {
  return (
    <>
      {counted(stops.length, 'stop')}
      <span>{` in ${minutesLabel(minutesBetween(startTime!, endTime!))} · ${asDistance(distanceMeters)}`}</span>
    </>
  );
}

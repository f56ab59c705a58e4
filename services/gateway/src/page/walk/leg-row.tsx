import type { Leg } from '@forage/api';
import { streetsLabel } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { distance, duration } from '../parts/wording.ts';

/** A shorter leg is a step aside, as when the walk starts at a spot. */
const MIN_METERS = 5;

export function LegRow({ leg }: { leg: Leg | undefined }): JSX.Element | null {
  const parts = [
    leg &&
      leg.distanceMeters >= MIN_METERS &&
      `Walk ${duration(leg.duration)} · ${distance(leg.distanceMeters)}`,
    leg?.waitDuration && `Wait ${duration(leg.waitDuration)} for it to open`,
  ].filter((part) => typeof part === 'string');
  if (parts.length === 0) return null;
  return (
    <li class="leg">
      <small>
        {parts.join(' · ')}
        {<span class="streets">{streetsLabel(leg)}</span>}
      </small>
    </li>
  );
}

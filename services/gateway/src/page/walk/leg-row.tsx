import type { Walk } from '@forage/api';
import { streetsLabel } from '@forage/formats/walks';
import { asDistance } from '@forage/geo';
import type { JSX } from 'preact';
import { minutesLabel } from '../parts/wording.ts';
import { legMinutes } from './minutes.ts';

/** A shorter leg is a step aside, as when the walk starts at a spot. */
const MIN_METERS = 5;

/** The way to the stop of this index, or else to the end. */
export function LegRow({ walk, index }: { walk: Walk; index: number }): JSX.Element | null {
  const leg = walk.legs.at(index);
  if (!leg) return null;
  const { walking, waiting } = legMinutes(walk, index);
  const way = [
    walking > 0 && minutesLabel(walking),
    leg.distanceMeters >= MIN_METERS && asDistance(leg.distanceMeters),
  ].filter(Boolean);
  const awaited = leg.waitsForLight ? ' for the light' : walk.stops[index]?.fixed ? '' : ' for it to open';
  const parts = [
    way.length > 0 && `Walk ${way.join(' · ')}`,
    waiting > 0 && `Wait ${minutesLabel(waiting)}${awaited}`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <li class="leg">
      <small>
        {parts.join(' · ')} <span class="streets">{streetsLabel(leg)}</span>
      </small>
    </li>
  );
}

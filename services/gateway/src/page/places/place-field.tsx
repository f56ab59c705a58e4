import { distanceMeters } from '@forage/geo';
import type { JSX } from 'preact';
import { type Place, useWorkspace, type WorkspaceState } from '../app/context.ts';
import type { NamedPoint } from '../app/wish.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { PlaceSearch } from './place-search.tsx';

const LABELS = { from: 'Start at', to: 'Finish at', break: 'Take the break at' };
const NOUNS = { from: 'start', to: 'finish', break: 'break' };
const NEAR_METERS = 150;

/** A place by search, by the visitor's position, or on the map. */
export function PlaceField({ which }: { which: Place }): JSX.Element {
  const workspace = useWorkspace();
  const { wish, place, placeHere, placing, setPlacing, own } = workspace;
  const given = which === 'break' ? undefined : wish[which];
  const name =
    typeof given === 'object' ? placeName(given, workspace) : given === 'here' ? 'Your position' : '';
  return (
    <div class={`place-field ${which}`}>
      <PlaceSearch label={LABELS[which]} value={name} onChoose={(point) => place(which, point)} />
      {which !== 'break' && (
        <>
          <span aria-busy={own.isLocating}>
            <IconButton
              icon="locate"
              label={`Use my position as the ${NOUNS[which]}`}
              onClick={() => placeHere(which)}
            />
          </span>
          <IconButton
            icon="marker"
            label={`Choose the ${NOUNS[which]} on the map`}
            isPressed={placing === which}
            onClick={() => setPlacing(placing === which ? undefined : which)}
          />
        </>
      )}
    </div>
  );
}

/** Its own name, a sight nearby, or else its coordinates. */
export function placeName(point: NamedPoint, { spots }: Pick<WorkspaceState, 'spots'>): string {
  if (point.name) return point.name;
  const near = spots.find(({ location }) => distanceMeters(point, location!) < NEAR_METERS);
  return near ? `Near ${near.displayName}` : `${point.latitude.toFixed(5)}, ${point.longitude.toFixed(5)}`;
}

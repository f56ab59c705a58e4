import { streetsLabel } from '@forage/formats/walks';
import { asDirection, asDistance, distanceMeters, LocalFrame, type Point } from '@forage/geo';
import { bearingDegrees, placeAt } from '@forage/geo/plane';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';
import { Photos } from '../parts/photos.tsx';
import { StopFacts } from '../walk/stop-facts.tsx';
import { ARRIVED_METERS } from './progress.ts';
import type { Walking } from './use-walking.ts';

/** Where to go now, and what to photograph there. After the last stop, that is the end. */
export function NextStop({ walking: { progress, position } }: { walking: Walking }): JSX.Element {
  const { openSpot } = useWorkspace();
  const { rest, doneCount } = progress;
  const stop = rest.stops.at(0);
  const photo = stop?.photos.find(({ imageId }) => imageId);
  const name = stop?.displayName ?? 'The end of the walk';
  return (
    <section class="next-stop" aria-label="Next stop">
      <div>
        <h2 aria-live="polite">
          <span class={stop ? 'badge' : 'badge terminus'}>{stop ? doneCount + 1 : <Icon name="flag" />}</span>
          {stop?.spotId ? (
            <button dir="auto" onClick={() => openSpot(stop.spotId)}>
              {name}
            </button>
          ) : (
            <bdi>{name}</bdi>
          )}
        </h2>
        <Way from={position ?? rest.start!} to={stop?.location ?? rest.end!} isFromHer={!!position} />
        <small>{streetsLabel(rest.legs[0])}</small>
        {stop?.subject && (
          <p class="subject">
            To photograph there: <bdi>{stop.subject}</bdi>
          </p>
        )}
        {stop && <StopFacts stop={stop} />}
      </div>
      {photo && <Photos key={photo.photoId} photos={[photo]} />}
    </section>
  );
}

/** As the crow flies. The arrow points as it would on the map. */
function Way({ from, to, isFromHer }: { from: Point; to: Point; isFromHer: boolean }): JSX.Element {
  const meters = distanceMeters(from, to);
  if (meters <= ARRIVED_METERS) return <p class="way">{isFromHer ? 'You are there' : 'A few steps away'}</p>;
  const bearing = bearingDegrees({ east: 0, north: 0 }, placeAt(new LocalFrame(from), to));
  return (
    <p class="way">
      <span style={{ rotate: `${bearing}deg` }}>
        <Icon name="arrow" />
      </span>
      {asDistance(meters)} {asDirection(bearing)}
      {isFromHer && ' of you'}
    </p>
  );
}

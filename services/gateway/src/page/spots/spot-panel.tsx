import type { Spot } from '@forage/api';
import { siteClockTime } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { Figures } from '../parts/figures.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Photos } from '../parts/photos.tsx';
import { ViewNote } from '../parts/view-note.tsx';
import { capitalized, number, percent } from '../parts/wording.ts';
import { MapsLink } from '../places/maps-link.tsx';
import { LightNote } from '../walk/light-note.tsx';
import { reasonsOf } from '../walk/stops.ts';
import { BestTimes } from './best-times.tsx';
import { Concepts } from './concepts.tsx';
import { GainChart } from './gain-chart.tsx';
import { HourChart } from './hour-chart.tsx';
import { OtherSpots } from './other-spots.tsx';

export function SpotPanel({ spot }: { spot: Spot }): JSX.Element {
  const { site, wish, toggle, walk, walking, openSpot, place, audiences } = useWorkspace();
  const { spotId, location, localShare } = spot;
  const point = { ...location!, name: spot.displayName };
  const usualShare = audiences?.visits?.localShare;
  const stop = walk?.stops.find((each) => each.spotId === spotId);
  const arrival = stop && siteClockTime(site, stop.arriveTime!);

  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current!.focus({ preventScroll: true });
    // Later, since on a small screen the opener is hidden until this panel has gone.
    return () =>
      queueMicrotask(
        () => document.activeElement === document.body && opener?.focus({ preventScroll: true }),
      );
  }, []);

  const button = (list: 'must' | 'avoid', icon: 'pin' | 'exclude', text: string): JSX.Element => (
    <button class="button" aria-pressed={wish[list].includes(spotId)} onClick={() => toggle(list, spotId)}>
      <Icon name={icon} /> {text}
    </button>
  );

  // Pictures lead; credits alone come last.
  const hasImages = spot.photos.some(({ imageId }) => imageId);
  const photos = spot.photos.length > 0 && (
    <section>
      <h3>Sample photos</h3>
      <Photos photos={spot.photos} />
    </section>
  );

  return (
    <aside
      class="spot-panel panel"
      aria-label="Spot"
      ref={panel}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && openSpot(undefined)}
    >
      <header>
        <div class="heading">
          <h2 dir="auto">{spot.displayName}</h2>
          <IconButton icon="close" label="Close" onClick={() => openSpot(undefined)} />
        </div>
        <p class="facts">
          {spot.vantage && !spot.inside && <span class="view">{capitalized(spot.vantage)}</span>}
          <ViewNote spot={spot} />
        </p>
        {stop && (
          <p class="in-walk">
            Stop {(walking?.progress.doneCount ?? 0) + walk!.stops.indexOf(stop) + 1} of your walk, at{' '}
            {arrival}
          </p>
        )}
        {stop?.light && !stop.inside && (
          <p class="facts">
            <LightNote light={stop.light} />
          </p>
        )}
        {stop && <small>{reasonsOf(stop)}</small>}
        {spot.openingHours && <small>Hours: {spot.openingHours}</small>}
      </header>
      {/* They change the plan, which would end the walk that she is on. */}
      {!walking && (
        <div class="actions">
          {button('must', 'pin', 'Pin')}
          {button('avoid', 'exclude', 'Exclude')}
          <button class="button" aria-label="Start here" onClick={() => place('from', point)}>
            <Icon name="start" /> Start
          </button>
          <button class="button" aria-label="End here" onClick={() => place('to', point)}>
            <Icon name="flag" /> End
          </button>
          <MapsLink point={point} name={spot.displayName} />
        </div>
      )}
      <Figures
        figures={{
          photographers: number(spot.photographerCount),
          photos: number(spot.photoCount),
          [usualShare === undefined ? 'locals' : `locals (${percent(usualShare)} is usual)`]:
            localShare === undefined ? undefined : percent(localShare),
        }}
      />
      {!walking && <Concepts concepts={spot.concepts} />}
      {hasImages && photos}
      <BestTimes sightId={spot.sightId} />
      <HourChart spot={spot} markedHour={arrival ? parseInt(arrival) : undefined} />
      <GainChart spot={spot} stop={stop} />
      {!hasImages && photos}
      <OtherSpots spot={spot} />
    </aside>
  );
}

import type { Spot } from '@forage/api';
import { siteClockTime } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { toggleWish } from '../app/wish.ts';
import { Figures } from '../parts/figures.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Photos } from '../parts/photos.tsx';
import { ViewNote } from '../parts/view-note.tsx';
import { capitalized, number, percent } from '../parts/wording.ts';
import { Concepts } from './concepts.tsx';
import { GainChart } from './gain-chart.tsx';
import { HourChart } from './hour-chart.tsx';
import { OtherSpots } from './other-spots.tsx';

export function SpotPanel({ spot }: { spot: Spot }): JSX.Element {
  const { site, wish, change, walk, openSpot, place } = useWorkspace();
  const { spotId, location, localShare } = spot;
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

  const toggle = (list: 'must' | 'avoid', icon: 'pin' | 'exclude', text: string): JSX.Element => (
    <button
      class="button"
      aria-pressed={wish[list].includes(spotId)}
      onClick={() => change(toggleWish(wish, list, spotId))}
    >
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
          <h2>{spot.displayName}</h2>
          <IconButton icon="close" label="Close" onClick={() => openSpot(undefined)} />
        </div>
        <p class="facts">
          {spot.vantage && !spot.inside && <span class="view">{capitalized(spot.vantage)}</span>}
          <ViewNote spot={spot} />
        </p>
        {stop && (
          <p class="in-walk">
            Stop {walk!.stops.indexOf(stop) + 1} of your walk, at {arrival}
          </p>
        )}
        {spot.openingHours && <small>Hours: {spot.openingHours}</small>}
      </header>
      <div class="actions">
        {toggle('must', 'pin', 'Pin')}
        {toggle('avoid', 'exclude', 'Exclude')}
        <button class="button" aria-label="Start here" onClick={() => place('from', location!)}>
          <Icon name="start" /> Start
        </button>
        <button class="button" aria-label="End here" onClick={() => place('to', location!)}>
          <Icon name="flag" /> End
        </button>
      </div>
      <Figures
        figures={{
          photographers: number(spot.photographerCount),
          photos: number(spot.photoCount),
          locals: localShare === undefined ? undefined : percent(localShare),
        }}
      />
      <Concepts concepts={spot.concepts} />
      {hasImages && photos}
      <HourChart shares={spot.hourlyShares} markedHour={arrival ? parseInt(arrival) : undefined} />
      <GainChart spot={spot} stop={stop} />
      {!hasImages && photos}
      <OtherSpots spot={spot} />
    </aside>
  );
}

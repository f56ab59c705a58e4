import type { Point } from '@forage/geo';
import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';

interface Props {
  point: Point;
  name: string;
  hasText?: boolean;
}

/** Opens a place in the device's own maps app. The link names only that place. */
export function MapsLink({ point, name, hasText }: Props): JSX.Element {
  const label = `Open ${name} in a maps app`;
  return (
    <a
      class={hasText ? 'button' : 'icon-button'}
      href={addressOf(point)}
      target="_blank"
      rel="noreferrer"
      aria-label={label}
      title={label}
    >
      <Icon name="navigate" />
      {hasText && 'Maps app'}
    </a>
  );
}

/** Only Android knows `geo:`. */
function addressOf({ latitude, longitude }: Point): string {
  const [north, east] = [latitude.toFixed(6), longitude.toFixed(6)];
  if (/Android/.test(navigator.userAgent)) return `geo:${north},${east}?q=${north},${east}`;
  if (/iPhone|iPad|Macintosh/.test(navigator.userAgent))
    return `https://maps.apple.com/?daddr=${north},${east}&dirflg=w`;
  return `https://www.openstreetmap.org/?mlat=${north}&mlon=${east}#map=18/${north}/${east}`;
}

import type { JSX } from 'preact';

const PATHS = {
  arrow: 'M8 13.5v-11M4 6.5l4-4 4 4',
  back: 'M13 8H3M7 4L3 8l4 4',
  check: 'M3 8.5l3.5 3.5L13 4.5',
  close: 'M4 4l8 8M12 4l-8 8',
  cup: 'M3 5h8v5a3 3 0 01-3 3H6a3 3 0 01-3-3zM11 6h1a2 2 0 010 4h-1',
  door: 'M2.5 13.5h11M4.5 13.5v-7a3.5 3.5 0 017 0v7',
  download: 'M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10',
  exclude: 'M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM4.2 4.2l7.6 7.6',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  flag: 'M4 14V2.5h8.5l-2 3 2 3H4',
  locate: 'M8 3.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM8 1v2.5M8 12.5V15M1 8h2.5M12.5 8H15M8 7.5v1',
  marker: 'M8 14.5S3.5 10 3.5 6.5a4.5 4.5 0 019 0C12.5 10 8 14.5 8 14.5zM8 6v1',
  minus: 'M3.5 8h9',
  moon: 'M13 9.5A5.5 5.5 0 116.5 3 4.5 4.5 0 0013 9.5z',
  navigate: 'M13.5 2.5L2.5 7l5 1.5L9 13.5z',
  pin: 'M5 2.5h6M6 2.5v4L4 9.5h8l-2-3v-4M8 9.5V14',
  plus: 'M3.5 8h9M8 3.5v9',
  print: 'M4.5 6V2.5h7V6M4.5 11.5h-2V6h11v5.5h-2M4.5 9.5h7v4h-7z',
  skip: 'M4 3.5l6 4.5-6 4.5zM12.5 3.5v9',
  start: 'M5.5 3.5v9l7-4.5z',
  sun: 'M8 5.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7',
  sunset: 'M1.5 12h13M4.5 12a3.5 3.5 0 017 0M8 4v1.5M2.5 6.5l1 1M13.5 6.5l-1 1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

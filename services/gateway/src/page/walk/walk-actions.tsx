import type { Walk } from '@forage/api';
import { walkToGeoJson, walkToGpx } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import { Problem } from '../parts/problem.tsx';
import { siteMinute } from '../parts/wording.ts';
import { useBestLight } from './use-best-light.ts';

const FORMATS = [
  { name: 'GPX', type: 'application/gpx+xml', write: walkToGpx },
  { name: 'GeoJSON', type: 'application/geo+json', write: walkToGeoJson },
];

export function WalkActions({ walk }: { walk: Walk }): JSX.Element {
  const [date] = siteMinute(walk, walk.startTime!).split('T');
  const search = useBestLight(date);

  const download = ({ name, type, write }: (typeof FORMATS)[number]): void => {
    const href = URL.createObjectURL(new Blob([write({ ...walk, alternatives: [] })], { type }));
    Object.assign(document.createElement('a'), {
      href,
      download: `${walk.siteId}-${date}.${name.toLowerCase()}`,
    }).click();
    // Some browsers read it only after the click has returned.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  return (
    <>
      <div class="actions">
        <button class="button" aria-busy={search.isLoading} onClick={search.start}>
          <Icon name="sunset" /> Find best light
        </button>
        {FORMATS.map((format) => (
          <button
            key={format.name}
            class="button"
            aria-label={`Download ${format.name}`}
            onClick={() => download(format)}
          >
            <Icon name="download" /> {format.name}
          </button>
        ))}
      </div>
      {search.error && <Problem error={search.error} />}
    </>
  );
}

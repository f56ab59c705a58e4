import { ForageError, type Walk } from '@forage/api';
import { walkToGeoJson, walkToGpx } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useWorkspace } from '../app/context.ts';
import { requestOf } from '../app/wish.ts';
import { Icon } from '../parts/icon.tsx';
import { Problem } from '../parts/problem.tsx';
import { siteMinute } from '../parts/wording.ts';

const FORMATS = [
  { name: 'GPX', type: 'application/gpx+xml', write: walkToGpx },
  { name: 'GeoJSON', type: 'application/geo+json', write: walkToGeoJson },
];

export function WalkActions({ walk }: { walk: Walk }): JSX.Element {
  const { wish, change } = useWorkspace();
  const [search, setSearch] = useState<{ isBusy?: boolean; error?: ForageError }>({});
  const [date] = siteMinute(walk, walk.startTime!).split('T');

  const findBestLight = async (): Promise<void> => {
    setSearch({ isBusy: true });
    try {
      const request = { ...requestOf(wish), localStartTime: '', alternativeCount: 0 };
      const best = await forage.planner.suggestStartTime({ walk: request, date });
      change({ at: siteMinute(walk, best.walk!.startTime!) });
      setSearch({});
    } catch (error) {
      setSearch({ error: ForageError.from(error) });
    }
  };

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
        <button class="button" aria-busy={search.isBusy} onClick={() => void findBestLight()}>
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

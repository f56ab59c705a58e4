import type { Walk } from '@forage/api';
import { walkToGeoJson, walkToGpx } from '@forage/formats/walks';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { download } from '../parts/download.ts';
import { Icon } from '../parts/icon.tsx';
import { Problem } from '../parts/problem.tsx';
import { siteMinute } from '../parts/wording.ts';
import { useBestLight } from './use-best-light.ts';
import { useOncePlanned } from './use-once-planned.ts';

export function WalkActions(): JSX.Element {
  const { wish, plan, showTab } = useWorkspace();
  const search = useBestLight();
  const saveAs = (extension: string, type: string, write: (walk: Walk) => string) => (walk: Walk) => {
    const [date] = siteMinute(walk, walk.startTime!).split('T');
    const index = plan.walks.indexOf(walk);
    const which = wish.days > 1 ? `-day-${index + 1}` : index > 0 ? `-alternative-${index}` : '';
    download(
      `${walk.siteId}-${date}${which}.${extension}`,
      type,
      write({ ...walk, alternatives: [], laterDays: [] }),
    );
  };
  const oncePlanned = useOncePlanned({
    sheet: () => showTab('sheet'),
    GPX: saveAs('gpx', 'application/gpx+xml', walkToGpx),
    GeoJSON: saveAs('geojson', 'application/geo+json', walkToGeoJson),
  });

  return (
    <div class="walk-actions">
      <fieldset class="actions" disabled={!!plan.error}>
        {wish.days === 1 && (
          <button class="button" aria-busy={search.isLoading} onClick={search.start}>
            <Icon name="sunset" /> Find best light
          </button>
        )}
        <button class="button" onClick={() => oncePlanned('sheet')}>
          Day sheet
        </button>
        {(['GPX', 'GeoJSON'] as const).map((name) => (
          <button key={name} class="button" aria-label={`Download ${name}`} onClick={() => oncePlanned(name)}>
            {name}
          </button>
        ))}
      </fieldset>
      {search.error && <Problem error={search.error} />}
      {search.notes.length > 0 && <small role="status">{search.notes.join(' ')}</small>}
    </div>
  );
}

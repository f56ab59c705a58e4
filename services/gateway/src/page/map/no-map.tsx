import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Commands } from '../parts/commands.tsx';

export function NoMap(): JSX.Element | null {
  const { site, guide } = useWorkspace();
  if (!guide || guide.map) return null;
  return (
    <details class="no-map card">
      <summary>This site has no map yet</summary>
      <p>
        With one, walks follow the streets and sights get their names. Its operator can add OpenStreetMap’s:
      </p>
      <Commands lines={[`guide --site ${site.siteId} --download-map`]} />
      <p>
        Or from a file, with <code>--map FILE</code>. It appears here by itself.
      </p>
    </details>
  );
}

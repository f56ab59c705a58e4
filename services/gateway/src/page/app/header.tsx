import type { Site } from '@forage/api';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { storedToken, switchToken } from '../api/token.ts';

interface Props {
  sites: Site[];
  site: Site | undefined;
  onChoose: (siteId: string) => void;
}

export function Header({ sites, site, onChoose }: Props): JSX.Element {
  useEffect(() => {
    document.title = site ? `${site.displayName} · Forage` : 'Forage';
  }, [site?.displayName]);

  return (
    <header class="header">
      {site && (
        <button class="button skip" onClick={() => document.querySelector('main')?.focus()}>
          Skip the map
        </button>
      )}
      <h1>
        <img src="icon.svg" alt="" width="28" height="28" />
        Forage
      </h1>
      {sites.length > 0 && (
        <select
          aria-label="Site"
          value={site?.siteId ?? ''}
          onChange={(event) => onChoose(event.currentTarget.value)}
        >
          {!site && <option value="">Choose a site</option>}
          {sites.map(({ siteId, displayName }) => (
            <option key={siteId} value={siteId}>
              {displayName}
            </option>
          ))}
        </select>
      )}
      {storedToken() && (
        <button class="link" onClick={() => void switchToken(null)}>
          Sign out
        </button>
      )}
    </header>
  );
}

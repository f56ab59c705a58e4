import type { JSX } from 'preact';

export function NoSites(): JSX.Element {
  return (
    <main class="welcome">
      <h2>No sites yet</h2>
      <p>A site is a place with its own geotagged photos. Add one, and it appears here.</p>
      <pre>{'forage import photos.csv --site my-place\nforage build --site my-place'}</pre>
      <p>
        To look around first, <code>forage demo</code> adds a simulated garden.
      </p>
    </main>
  );
}

import type { JSX } from 'preact';
import { Commands } from '../parts/commands.tsx';

export function NoSites(): JSX.Element {
  return (
    <main class="welcome">
      <h2>No sites yet</h2>
      <p>A site is a place with its own geotagged photos. Add one, and it appears here.</p>
      <Commands lines={['import photos.csv --site my-place', 'build --site my-place']} />
      <p>To look around first, add a simulated garden.</p>
      <Commands lines={['demo']} />
    </main>
  );
}

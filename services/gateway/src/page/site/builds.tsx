import type { JSX } from 'preact';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { Loaded } from '../parts/loaded.tsx';
import { BuildCard } from './build-card.tsx';

const BUILD_COUNT = 10;
const REFRESH_MS = 1500;

export function Builds(): JSX.Element {
  const { siteId } = useWorkspace().site;
  const call = useCall(
    (options) => forage.builds.listBuilds({ siteId, pageSize: BUILD_COUNT }, options),
    [],
    REFRESH_MS,
  );
  return (
    <section>
      <h3>Builds</h3>
      <Loaded call={call} what="builds">
        {({ builds }) => (
          <>
            {builds.length === 0 && <small>None yet.</small>}
            {builds.map((build, index) => (
              <BuildCard key={build.version} build={build} isNewest={index === 0} />
            ))}
          </>
        )}
      </Loaded>
    </section>
  );
}

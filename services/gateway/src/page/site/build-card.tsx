import { type Build, BuildState, StageState } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { capitalized, siteMinute } from '../parts/wording.ts';

/** A failure that release 0.1.0 stored ends with a command, which is of no use to a visitor. */
const withoutCommand = (message: string): string => message.replace(/; [^;]*"forage .*/, '.');

export function BuildCard({ build, isNewest }: { build: Build; isNewest: boolean }): JSX.Element {
  const { site } = useWorkspace();
  const state = build.version === site.servingVersion ? 'serving' : BuildState[build.state].toLowerCase();
  const isRunning = build.state === BuildState.RUNNING;
  return (
    <details class="build" open={isNewest}>
      <summary>
        <strong>Version {build.version}</strong>
        <small>{siteMinute(site, build.createTime!).replace('T', ' ')}</small>
        <span class="state" data-state={state}>
          {capitalized(state)}
        </span>
      </summary>
      {build.failure && <p class="problem">{withoutCommand(build.failure.message)}</p>}
      <dl>
        {build.stages.map(({ name, state: stageState, progress, summary, failure }) => (
          <div key={name}>
            <dt>{capitalized(name)}</dt>
            <dd>
              {isRunning && stageState === StageState.RUNNING ? (
                <progress aria-label={name} value={progress} />
              ) : (
                summary || capitalized(StageState[stageState].toLowerCase())
              )}
              {isRunning && failure && <small>{failure.message}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

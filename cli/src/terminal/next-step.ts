// What a newcomer runs next, said until a site has its first model.
import { type GlobalOptions, serverOf } from '../connect.ts';
import { FORAGE } from './program-name.ts';
import { Progress } from './progress.ts';

type Step = 'import' | 'guide' | 'build';

export function sayNextStep(after: Step, siteId: string, options: GlobalOptions): void {
  if (options.json) return;
  const run = (command: string): string => `"${FORAGE} ${command}"`;
  const [build, plan] = [`build --site ${siteId}`, `plan --site ${siteId} --from LAT,LON --for 2h`].map(run);
  const advice: Record<Step, string> = {
    import: `fetch its map with ${run(`guide --site ${siteId} --download-map`)}, or go straight to ${build}`,
    guide: `run ${build}`,
    build: serverOf(options) ? `run ${plan}` : `open the page of ${run('serve')}, or run ${plan}`,
  };
  new Progress().log(`Next, ${advice[after]}.`);
}

// The commands, in the order in which they run on one data folder.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sight } from '@forage/api';
import { timeCommand } from '../support/command.ts';
import { BATCH_REQUESTS, DAY, DEAD_LETTER_COUNT, type Inputs, SITE_ID, WALK_SECONDS } from './inputs.ts';

export interface CommandStep {
  name: string;
  row: string;
  args: (inputs: Inputs) => string[];
}

const SITE = ['--site', SITE_ID];

/** @param shown The command as the table shows it, and after a comma what it is given. */
function step(shown: string, rest: (inputs: Inputs) => string[] = () => []): CommandStep {
  const [typed, ...given] = shown.split(', ');
  const [name] = typed.split(' ');
  return {
    name,
    row: [`\`${typed}\``, ...given].join(', '),
    // Of two --data, the later counts.
    args: (inputs) => ['--data', inputs.data, name, ...rest(inputs)],
  };
}

function walkFrom({ site: { center } }: Inputs): string[] {
  return [...SITE, `--from=${center.latitude},${center.longitude}`, '--for', `${WALK_SECONDS}s`];
}

function sitesFile({ paths }: Inputs): string[] {
  const file = join(paths.folder, 'sites.yaml');
  writeFileSync(file, `sites: { ${SITE_ID}: { name: Applied, hours: 24/7 } }`);
  return ['--file', file];
}

export function spotIdsOf({ data }: Inputs): string[] {
  const { output } = timeCommand(['spots', ...SITE, '--data', data, '--json']);
  return (JSON.parse(output) as { spots: { spotId: string }[] }).spots.map(({ spotId }) => spotId);
}

export function sightsOf({ data }: Inputs): Sight[] {
  const { output } = timeCommand(['sights', ...SITE, '--data', data, '--json']);
  return (JSON.parse(output) as { sights: Sight[] }).sights;
}

/** They make the site, with two versions, and read it. */
export const MAIN_COMMANDS: CommandStep[] = [
  step('--help'),
  step('demo, always of one size', ({ paths }) => ['--data', join(paths.folder, 'demo')]),
  step('import, of CSV', ({ paths }) => [paths.photos, ...SITE]),
  step('build', () => SITE),
  ...(['landmarks', 'elevation', 'map'] as const).map((kind) =>
    step(`guide --${kind}`, ({ mapPaths }) => [...SITE, `--${kind}`, mapPaths[kind]]),
  ),
  step('import --images', ({ paths }) => [paths.imagedPhotos, ...SITE, '--images', paths.images]),
  step('describe, the images', ({ images }) => images.map(({ path }) => path)),
  step('build, again with the images', () => SITE),
  step('plan, two hours', (inputs) => [...walkFrom(inputs), '--at', `${DAY}T10:00`]),
  step('plan --days 3 --break --wheelchair', (inputs) => [
    ...walkFrom(inputs),
    `--at=${DAY}T10:00`,
    '--days=3',
    `--break=${inputs.site.center.latitude},${inputs.site.center.longitude}@11:00/20m`,
    '--wheelchair',
  ]),
  step(`plan --requests, ${BATCH_REQUESTS} walks`, ({ paths }) => ['--requests', paths.walks]),
  step('best-time', (inputs) => [...walkFrom(inputs), '--on', DAY]),
  step(`solve, ${BATCH_REQUESTS} problems of all spots`, ({ paths }) => ['--requests', paths.problems]),
  ...['sights', 'spots', 'character', 'highlights', 'topics', 'photos', 'images', 'builds', 'site'].map(
    (name) => step(name, () => SITE),
  ),
  step('sights --on', () => [...SITE, '--on', DAY]),
  step('audiences', () => SITE),
  step('report', () => SITE),
  step('compare, the site with itself', () => [...SITE, '--with', SITE[1]]),
  step('sites'),
  step('sites --yaml', () => ['--yaml']),
  step('status'),
  step(`dead-letters, ${DEAD_LETTER_COUNT} of them`),
];

export const CHANGING_COMMANDS: CommandStep[] = [
  step('evaluate --folds 2', () => [...SITE, '--folds', '2']),
  step('guide --ways, a grid of paths', ({ mapPaths }) => [...SITE, '--ways', mapPaths.ways]),
  step('edit-spot', (inputs) => [spotIdsOf(inputs)[0], ...SITE, '--name', 'Old tower']),
  step('edit-sight', (inputs) => [sightsOf(inputs)[0].sightId, ...SITE, '--name', 'Old town']),
  step('merge-sights', (inputs) => [
    ...sightsOf(inputs)
      .slice(0, 2)
      .map(({ sightId }) => sightId),
    ...SITE,
  ]),
  step('split-sight', (inputs) =>
    sightsOf(inputs)
      .slice(0, 1)
      .flatMap(({ sightId, spotIds }) => [sightId, spotIds[1], ...SITE]),
  ),
  step('apply, new hours and a name', sitesFile),
  step('backup', ({ paths }) => [join(paths.folder, 'backup'), ...SITE]),
  step('restore --check', ({ paths }) => [join(paths.folder, 'backup'), '--check']),
  step('restore, into a new folder', ({ paths }) => [
    join(paths.folder, 'backup'),
    '--replace',
    '--data',
    join(paths.folder, 'restored'),
  ]),
  step('rollback', () => SITE),
  step('release', () => SITE),
  step('delete-photo', ({ photos }) => [...SITE, '--photo', photos.at(-1)!.photoId, '--yes']),
  step('erase', ({ userId }) => ['--user', userId, '--yes']),
  step('delete-site', () => [...SITE, '--yes']),
];

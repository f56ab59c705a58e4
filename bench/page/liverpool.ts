// Times the page's first view and its actions on Liverpool's real photos and map.
//
//   npx tsx bench/page/liverpool.ts
import { timeCommand } from '../support/command.ts';
import { rounded } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import {
  bboxOption,
  isPresent,
  LIVERPOOL_CENTER,
  LIVERPOOL_FILE,
  LIVERPOOL_MAPS,
  liverpoolMaps,
} from '../support/shared-data.ts';
import { NEW_WALK } from './actions.ts';
import { FIRST_VIEW, timeVisits, VISIT_COUNT } from './visits.ts';

const TARGETS_MS: Record<string, number | undefined> = {
  [FIRST_VIEW]: 1500,
  'Plan a walk': 200,
  [NEW_WALK]: 200,
};

if (isPresent(LIVERPOOL_FILE) && isPresent(LIVERPOOL_MAPS)) {
  const data = scratchFolder();
  const run = (...args: string[]): unknown => timeCommand([...args, '--site=liverpool', `--data=${data}`]);
  run('import', LIVERPOOL_FILE, bboxOption(LIVERPOOL_CENTER));
  run('guide', '--map', ...liverpoolMaps());
  run('build');

  const visitors = Array.from({ length: VISIT_COUNT }, (_, visit) => ({
    siteId: 'liverpool',
    start: { latitude: 53.4045, longitude: -2.987 + visit / 1000 },
    startTime: '2027-05-01T10:00',
    minutes: 120,
    otherLength: '3 h',
    interest: 'cathedral',
    search: 'bold street',
  }));
  const { seconds, heapMegabytes } = await timeVisits(data, visitors);
  console.table(
    Object.fromEntries(
      Object.entries(seconds).map(([name, each]) => [
        name,
        { ms: rounded(1000 * each, 2), ...(TARGETS_MS[name] && { target: TARGETS_MS[name] }) },
      ]),
    ),
  );
  console.log(`The page's JavaScript heap took at most ${Math.round(heapMegabytes)} MB.`);
}

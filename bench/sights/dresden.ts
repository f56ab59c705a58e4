// Dresden's leading forty sights, named from the map alone and scored against what photographers tagged there.
import { buildSpots, mapIn } from '../../test/support/real-sights.ts';
import { isPresent, sharedPath } from '../support/shared-data.ts';
import { scoreMapNames, type Verdict } from './tagged-names.ts';

const [photos, maps] = [sharedPath('photos/dresden.csv'), sharedPath('maps/dresden')];
if (isPresent(photos) && isPresent(maps)) {
  const scored = scoreMapNames(await buildSpots(photos), await mapIn(maps));
  console.table(scored);
  for (const isHeld of [true, false]) {
    const verdicts = scored.filter((sight) => sight.isHeld === isHeld).map(({ verdict }) => verdict);
    const count = (verdict: Verdict): string =>
      `${verdicts.filter((other) => other === verdict).length} ${verdict}`;
    const counts = [...new Set(verdicts)].map(count).join(', ');
    console.log(`${verdicts.length} that the map ${isHeld ? 'holds' : 'lacks'}: ${counts}`);
  }
}

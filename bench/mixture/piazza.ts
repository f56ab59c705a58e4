import { readFileSync } from 'node:fs';
import { boxCenter, boxContains, LocalFrame } from '@forage/geo';
import { parseIsoTime, secondOfDay } from '@forage/time';
import { SPOT_PARAMETERS } from '../../services/clustering/src/parameters.ts';
import { PIAZZA, PISA_FILE } from '../support/shared-data.ts';

/**
 * Each photo on the piazza as east, north and time of day. The units are the stage's floors, since
 * scikit-learn has one variance floor for all axes.
 */
export function piazzaPoints(): number[][] {
  const { placeFloorMeters, timeFloorSeconds } = SPOT_PARAMETERS;
  const frame = new LocalFrame(boxCenter(PIAZZA));
  const [, ...lines] = readFileSync(PISA_FILE, 'utf8').trim().split(/\r?\n/);
  return lines.flatMap((line) => {
    const [, , taken, , latitude, longitude] = line.split(';');
    const time = parseIsoTime(taken.replace(' ', 'T'));
    if (!time || !boxContains(PIAZZA, { latitude: +latitude, longitude: +longitude })) return [];
    const place = [frame.eastMeters(+longitude), frame.northMeters(+latitude)];
    return [
      [...place.map((meters) => meters / placeFloorMeters), secondOfDay(time.wallSeconds) / timeFloorSeconds],
    ];
  });
}

// Forage's own parsers. Each is fuzzed with the files in the folder of its name under samples/.
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { readOutline, readPaths } from '@forage/formats/photos';
import { HoursReader } from '@forage/guide';
import { readElevation, readLandmarks, readMap } from '@forage/map/read';
import { parseIsoTime } from '@forage/time';
import { readSitesFile } from '../../cli/src/commands/apply/sites-file.ts';

const BOUNDS = { south: 43.715, west: 10.385, north: 43.725, east: 10.4 };

export const PARSERS: Record<string, (path: string) => unknown> = {
  async photos(path) {
    const source = readPaths([path], { user: 'ann' });
    for await (const records of source.photos)
      for (const record of records) if (record.rejection === undefined) record.read();
    await Readable.from(source.autotags).toArray();
  },
  outline: readOutline,
  map: (path) => readMap([path], BOUNDS),
  landmarks: (path) => readLandmarks(path, BOUNDS),
  elevation: (path) => readElevation(path, BOUNDS),
  sites: readSitesFile,
  hours: (path) => {
    const reader = new HoursReader({ timeZone: 'Europe/Rome', area: { bounds: BOUNDS, outline: [] } });
    return reader.read(reader.checked(readFileSync(path, 'utf8')))?.timesOn(20_000);
  },
  times: (path) => parseIsoTime(readFileSync(path, 'utf8')),
};

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { TestContext } from 'vitest';
import { startOverpass } from '../../libs/map/test/overpass-stand-in.ts';
import { commonsFile, startCommons } from './commons-stand-in.ts';
import { sharedData } from './shared-data.ts';

/** Liverpool's real photos and map, behind the stand-ins. Returns the variables that lead to them. */
export async function startOutsideServers(context: TestContext) {
  const rows = readFileSync(sharedData(context, 'photos/liverpool.csv'), 'utf8').split('\n').slice(1, 5000);
  const files = rows.map((row, index) => {
    const [, user, latitude, longitude, date] = row.split(',');
    return commonsFile(index + 1, Number(latitude), Number(longitude), { user, artist: user, date });
  });
  const elements = ['ways', 'amenities'].flatMap((name) => {
    const bytes = readFileSync(sharedData(context, `maps/liverpool/${name}.overpass.json.gz`));
    return JSON.parse(gunzipSync(bytes).toString()).elements;
  });
  return {
    FORAGE_COMMONS_API: (await startCommons(files)).api,
    FORAGE_OVERPASS_API: (await startOverpass({ elements })).url,
  };
}

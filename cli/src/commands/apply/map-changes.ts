import { hash } from 'node:crypto';
import { Elevation, encode, type Guide, SetLandmarksRequest, type Site, SiteMap } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { counted } from '../../terminal/output.ts';
import { type MapFiles, type MapOptions, readMapFiles } from '../guide/map-files.ts';
import { storeMapFiles } from '../guide/store-map.ts';
import type { Change } from './change.ts';
import type { DeclaredSite } from './sites-file.ts';

type Layer = 'map' | 'landmarks' | 'elevation';

/** Compares what the files hold for this site with what is stored, by checksum. */
export async function mapChange(
  forage: Connection,
  declared: DeclaredSite,
  site: Site,
  guide: Guide,
): Promise<Change> {
  const { map, landmarks, elevation } = declared;
  const paths = {
    map: map && (map.length > 0 ? map : (false as const)),
    landmarks: landmarks === '' ? (false as const) : landmarks,
    elevation: elevation === '' ? (false as const) : elevation,
  };
  const changed = differences(await readMapFiles(site.area!, paths), guide);
  const changedPaths: MapOptions = Object.fromEntries(changed.map(({ layer }) => [layer, paths[layer]]));
  return {
    lines: changed.map(({ line }) => line),
    // Read again, since the maps of all sites would not fit in memory together.
    make: async () => storeMapFiles(forage, site.siteId, await readMapFiles(site.area!, changedPaths)),
  };
}

function differences(
  { map, landmarks, elevation }: MapFiles,
  guide: Guide,
): { layer: Layer; line: string }[] {
  const read = {
    map: map && { text: counted(map.features.length, 'feature'), bytes: encode(SiteMap, map) },
    landmarks: landmarks &&
      landmarks.length > 0 && {
        text: counted(landmarks.length, 'landmark'),
        bytes: encode(SetLandmarksRequest, { siteId: guide.siteId, landmarks }),
      },
    elevation: elevation && { text: 'a grid of heights', bytes: encode(Elevation, elevation) },
  };
  return (Object.keys(read) as Layer[]).flatMap((layer) => {
    const [wanted, stored] = [read[layer], guide[layer]];
    if (wanted === undefined || stored?.checksum === (wanted ? hash('sha256', wanted.bytes) : undefined))
      return [];
    return {
      layer,
      line: `${layer}: ${wanted ? `${stored ? 'replace with' : 'add'} ${wanted.text}` : 'remove'}`,
    };
  });
}

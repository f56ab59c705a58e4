import { randomUUID } from 'node:crypto';
import {
  Elevation,
  encode,
  GuideServiceDefinition,
  MapServiceDefinition,
  MAX_UPLOAD_PART_BYTES,
  SiteMap,
  type Upload,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { progressBar } from '../../terminal/progress-bar.ts';
import { Progress } from '../../terminal/progress.ts';
import type { MapFiles } from './map-files.ts';

/** Each call is answered once the site's sights and walks follow the change. */
export async function storeMapFiles(forage: Connection, siteId: string, files: MapFiles): Promise<void> {
  const { map, ways, landmarks, elevation } = files;
  const maps = forage.to(MapServiceDefinition);
  const progress = new Progress();
  const upload = async (what: string, bytes: Buffer): Promise<Upload> => {
    const [uploadId, partCount] = [randomUUID(), Math.ceil(bytes.length / MAX_UPLOAD_PART_BYTES)];
    for (let partIndex = 0; partIndex < partCount; partIndex++) {
      progress.update(`${progressBar(partIndex / partCount)} sending the ${what}`);
      const data = bytes.subarray(partIndex * MAX_UPLOAD_PART_BYTES, (partIndex + 1) * MAX_UPLOAD_PART_BYTES);
      await maps.uploadPart({ siteId, uploadId, partIndex, data });
    }
    progress.update(`Fitting sights and walks to the ${what}`);
    return { uploadId, partCount };
  };

  // The map comes last, since each later change would compute its paths again.
  if (landmarks !== undefined) await maps.setLandmarks({ siteId, landmarks: landmarks || [] });
  if (elevation !== undefined)
    await maps.setElevation({
      siteId,
      upload: elevation ? await upload('elevation', encode(Elevation, elevation)) : undefined,
    });
  if (map !== undefined)
    await maps.setMap({ siteId, upload: map ? await upload('map', encode(SiteMap, map)) : undefined });
  if (ways)
    await maps.setMap({ siteId, upload: await upload('paths', encode(SiteMap, ways)), waysOnly: true });
  if (ways === false) await forage.to(GuideServiceDefinition).setWays({ siteId });
  progress.clear();
}

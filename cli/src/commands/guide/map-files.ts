// Reads what the options name, cut to the site.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Area, type Elevation, invalidArgument, type Landmark, type SiteMap } from '@forage/api';
import { asBounds, type Box, roundedOutwards } from '@forage/geo';
import { downloadMap, readElevation, readLandmarks, readMap, type ReadOptions } from '@forage/map/read';
import { userAgentOf } from '../../outside.ts';
import { progressBar } from '../../terminal/progress-bar.ts';
import { Progress } from '../../terminal/progress.ts';

const STEPS_PER_DEGREE = 100;

export interface MapOptions {
  map?: string[] | false;
  downloadMap?: boolean;
  /** Needed with `downloadMap`. */
  overpassApi?: string;
  contact?: string;
  encoding?: string;
  ways?: string | false;
  landmarks?: string | false;
  elevation?: string | false;
}

/** What is unset stays as it is, and what is false is removed. */
export interface MapFiles {
  map?: SiteMap | false;
  ways?: SiteMap | false;
  landmarks?: Landmark[] | false;
  elevation?: Elevation | false;
}

export async function readMapFiles(area: Area, options: MapOptions): Promise<MapFiles> {
  const { map, ways, landmarks, elevation } = options;
  if (options.downloadMap && map === false)
    throw invalidArgument('map', 'CONFLICTING_OPTIONS', 'Give either --download-map or --no-map.');
  // An anchored site's bounds have grown to fit its photos.
  const bounds = area.anchor ? roundedOutwards(area.bounds!, STEPS_PER_DEGREE) : area.bounds!;
  const progress = new Progress();
  const reading: ReadOptions = {
    encoding: options.encoding,
    onNote: (note) => progress.log(note),
    onProgress: ({ file, share, pass }) =>
      progress.update(`${progressBar(share)} ${basename(file)}${pass > 1 ? `, pass ${pass}` : ''}`),
  };
  const downloaded = async (): Promise<string[]> =>
    options.downloadMap ? [await download(bounds, options, progress)] : [];
  const files: MapFiles = {
    landmarks:
      landmarks === undefined
        ? undefined
        : landmarks !== false && (await readLandmarks(landmarks, bounds, reading)),
    elevation:
      elevation === undefined ? undefined : elevation !== false && (await readElevation(elevation, bounds)),
    ways: ways === undefined ? undefined : ways !== false && (await readMap([ways], undefined, reading)),
    map:
      map || options.downloadMap
        ? await readMap([...(await downloaded()), ...(map || [])], bounds, reading)
        : map,
  };
  progress.clear();

  if (files.map && files.map.features.length === 0) {
    const message = `The map has nothing in or near the site, which lies at ${asBounds(bounds)}; give one that covers it.`;
    throw invalidArgument('map', 'MAP_ELSEWHERE', message);
  }
  if (files.ways && !files.ways.features.some(({ tags }) => tags.highway)) {
    const message = 'The file has no way; give lines with a "highway" tag such as "footway".';
    throw invalidArgument('ways', 'INVALID_WAYS_FILE', message);
  }
  return files;
}

async function download(bounds: Box, options: MapOptions, progress: Progress): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'forage-'));
  // Also after Ctrl-C.
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, 'overpass.json');
  progress.log(`Asking ${new URL(options.overpassApi!).host} for the site's map.`);
  await downloadMap(bounds, file, {
    endpoint: options.overpassApi!,
    userAgent: userAgentOf(options),
    wait: (seconds, cause) => {
      progress.log(`Overpass: waiting ${seconds} s (${cause})`);
      return setTimeout(seconds * 1000);
    },
    onProgress: (byteCount) => progress.update(`Downloaded ${(byteCount / 1e6).toFixed(1)} MB`),
  });
  return file;
}

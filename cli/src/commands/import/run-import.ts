import { setFlagsFromString } from 'node:v8';
import { ForageError, ImportSummary, invalidArgument } from '@forage/api';
import type { Connection } from '@forage/api/client';
import {
  type DateOrder,
  FIELDS,
  type PhotoSource,
  readCommons,
  type ReadOptions,
  readOutline,
  readPaths,
  RejectsFile,
} from '@forage/formats/photos';
import type { GlobalOptions } from '../../connect.ts';
import { userAgentOf } from '../../outside.ts';
import { sayNextStep } from '../../terminal/next-step.ts';
import { counted, print, printJson } from '../../terminal/output.ts';
import { Progress } from '../../terminal/progress.ts';
import { ImageImport, type ImageOptions } from '../vision/image-import.ts';
import { Destination, type SiteOptions } from './destination.ts';
import { importSource } from './import-photos.ts';
import { progressLine } from './progress-line.ts';
import { formatSummary, nothingStored, swapWarning } from './report.ts';
import { Tally } from './tally.ts';

const PROGRESS_EVERY_MS = 200;

export interface ImportOptions extends Omit<SiteOptions, 'outline'>, ImageOptions {
  outline?: string;
  user?: string;
  source?: string;
  column?: Record<string, string>;
  dateOrder?: DateOrder;
  encoding?: string;
  crs?: string;
  rejects?: string;
  commons?: boolean;
  contact?: string;
  commonsApi: string;
}

export async function runImport(
  forage: Connection,
  options: ImportOptions & GlobalOptions,
  paths: string[],
): Promise<void> {
  checkOptions(options, paths);
  // V8 would let the heap grow to four times what is alive, nearly all of it rows that are already stored.
  setFlagsFromString('--heap-growing-percent=100');
  // The first rows are held for a while, from which V8 would conclude that all rows live long.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const progress = new Progress();
  const outline = options.outline === undefined ? undefined : readOutline(options.outline);
  const destination = await Destination.find(forage, { ...options, outline });
  const reading = readOptions(options, progress);
  const source = options.commons
    ? commonsOf(destination, options, reading, progress)
    : readPaths(paths, reading);
  const images =
    options.images === false || options.dryRun
      ? undefined
      : new ImageImport(options, paths, userAgentOf(options));
  const rejects = options.rejects === undefined ? undefined : new RejectsFile(options.rejects);
  const tally = new Tally(rejects, (record) => images?.accept(record));

  const startMs = Date.now();
  const timer = setInterval(
    () => progress.update(progressLine(tally.recordCount, source.shareRead?.(), Date.now() - startMs)),
    PROGRESS_EVERY_MS,
  );
  try {
    await importSource(forage, images?.watch(source) ?? source, destination, tally);
  } catch (error) {
    const { storedCount } = tally.summary;
    if (storedCount > 0 && !options.dryRun)
      progress.log(`Stopped after storing ${counted(storedCount, 'photo')}; importing again adds the rest.`);
    throw error;
  } finally {
    clearInterval(timer);
    progress.clear();
    rejects?.close();
  }

  if (tally.keptCount + tally.summary.withdrawnCount === 0) throw nothingStored(tally, destination);
  const warning = swapWarning(tally);
  if (warning) progress.log(`Warning: ${warning}.`);
  await (options.json ? printJson(ImportSummary, tally.summary) : print(formatSummary(tally, destination)));

  for (const line of (await images?.send(forage, destination.sites, progress)) ?? []) {
    if (options.json) progress.log(line);
    else await print(line);
  }
  if (destination.newSite && !options.dryRun) sayNextStep('import', destination.siteId, options);
}

function checkOptions({ commons, column = {}, user }: ImportOptions, paths: string[]): void {
  if (paths.length > 0 === !!commons)
    throw invalidArgument(
      '',
      'INVALID_SOURCE',
      'Give either files and folders ("-" for standard input), or --commons.',
    );
  if (user === '') throw invalidArgument('', 'NO_USER', 'Give --user an id, such as your name.');
  const unknown = Object.keys(column).find((field) => !(FIELDS as string[]).includes(field));
  if (unknown)
    throw invalidArgument(
      '',
      'UNKNOWN_FIELD',
      `There is no field "${unknown}"; give --column one of ${FIELDS.join(', ')}.`,
    );
}

function readOptions(
  { user, source, column, dateOrder, encoding, crs }: ImportOptions,
  progress: Progress,
): ReadOptions {
  const notes = new Set<string>();
  // A folder's thousands of files are mostly read alike.
  const onNote = (file: string, note: string): void => {
    if (!notes.has(note)) progress.log(`${file}: ${note}`);
    notes.add(note);
  };
  return { user, source, columns: column, dateOrder, encoding, crs, onNote };
}

function commonsOf(
  { siteId, sites }: Destination,
  options: ImportOptions,
  reading: ReadOptions,
  progress: Progress,
): PhotoSource {
  if (!siteId || sites.length === 0)
    throw new ForageError(
      'INVALID_ARGUMENT',
      'NO_AREA',
      'Say where to search Commons, with --site ID and --bbox=W,S,E,N.',
    );

  const onWait = (seconds: number, cause: string): void =>
    progress.log(`Wikimedia Commons: waiting ${seconds} s (${cause})`);
  return readCommons(
    sites[0].area!.bounds!,
    { endpoint: options.commonsApi, userAgent: userAgentOf(options), onWait },
    reading,
  );
}

// The file of `forage apply`. YAML's own guesses would read the hours "off" as false and the id 1e5 as a number, so
// every value is read as text, and gets its type here.
import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { type ForageError, invalidArgument } from '@forage/api';
import { parse } from 'yaml';
import * as z from 'zod';
import { parseBox, parseNumber, parsePoint } from '../../option-values.ts';
import { printable } from '../../terminal/output.ts';
import { parseDuration } from '../plan/duration.ts';

const MAX_FILE_MB = 16;
const MAX_FAULTS_SHOWN = 5;
const NOTHING = /^(|~|null|none)$/i;

/** As the option of the same name is read. A list stands for its items with commas between them. */
const parsedBy = <Value>(parser: (text: string) => Value): z.ZodType<Value> =>
  z.union([z.string(), z.array(z.string())]).transform((given, context) => {
    try {
      return parser(String(given));
    } catch (error) {
      context.addIssue((error as Error).message);
      return z.NEVER;
    }
  });

const orNothing = <Schema extends z.ZodType>(schema: Schema, nothing: unknown): z.ZodType<z.output<Schema>> =>
  z.preprocess(
    (given) => (given === null || (typeof given === 'string' && NOTHING.test(given)) ? nothing : given),
    schema,
  );

const point = parsedBy(parsePoint);
const number = parsedBy(parseNumber);
const id = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\w-]{1,40}$/);
const hours = orNothing(z.string().trim(), '');
const path = orNothing(z.string(), '');
const EDIT = {
  id,
  name: z.string().trim().max(100).default(''),
  hidden: z.stringbool().default(false),
  hours: hours.default(''),
};
const listOf = <Item extends z.ZodType<{ id: string }>>(item: Item): z.ZodType<z.output<Item>[]> =>
  orNothing(
    z
      .array(item)
      .refine((items) => new Set(items.map((each) => each.id)).size === items.length, 'Name each id once'),
    [],
  );

const SITE = z
  .strictObject({
    name: z.string().trim().min(1).max(200),
    bbox: parsedBy(parseBox),
    outline: z.array(z.array(point).min(3)).min(1),
    anchor: point,
    timeZone: z.string(),
    source: z.string().toLowerCase(),
    personal: z.stringbool(),
    spellingOnly: z.stringbool(),
    viewWeight: number.refine((weight) => weight >= 0, 'Give 0 or more'),
    likeWeight: number.refine((weight) => weight >= 0, 'Give 0 or more'),
    hours,
    map: orNothing(z.union([z.array(z.string()), z.string().transform((file) => [file])]), []),
    landmarks: path,
    elevation: path,
    excludedPhotos: orNothing(z.array(z.string().regex(/^\P{Cc}{1,256}$/u)).max(1000), []),
    spots: listOf(z.strictObject({ ...EDIT, at: point.optional() })),
    sights: listOf(
      z.strictObject({
        ...EDIT,
        at: z.array(point).min(1).optional(),
        visit: parsedBy(parseDuration).default(0),
        regrouped: z.stringbool().default(false),
        splitFrom: id.optional(),
      }),
    ),
  })
  .partial()
  .refine(
    ({ bbox, outline, anchor }) => [bbox, outline, anchor].filter(Boolean).length <= 1,
    'Give only one of bbox, outline and anchor',
  );

const SITES_FILE = z.strictObject({ sites: z.record(z.string(), orNothing(SITE, {})) });

/** What is unset is left as it is. */
export type DeclaredSite = z.output<typeof SITE> & { siteId: string };

/** Paths in it are taken from its own folder. */
export async function readSitesFile(file: string): Promise<DeclaredSite[]> {
  const invalid = (cause: string): ForageError =>
    invalidArgument('file', 'INVALID_SITES_FILE', `Correct ${file}: ${printable(cause).replace(/\.$/, '')}.`);
  if ((await stat(file)).size > MAX_FILE_MB * 2 ** 20) throw invalid(`it is larger than ${MAX_FILE_MB} MB`);
  const text = await readFile(file, 'utf8');
  let content: unknown;
  const { stackTraceLimit } = Error;
  try {
    // The parser keeps an error for every fault, and their stacks would take a thousand times the file's size.
    Error.stackTraceLimit = 0;
    content = parse(text, { schema: 'failsafe', merge: true, maxAliasCount: 10_000, logLevel: 'error' });
  } catch (error) {
    throw invalid((error as Error).message.split(/:?\n/)[0]);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  const { data, error } = SITES_FILE.safeParse(content);
  if (error) {
    const faults = error.issues.map((issue) => `${issue.path.join('.') || 'at its top'} (${issue.message})`);
    throw invalid(faults.slice(0, MAX_FAULTS_SHOWN).join('; '));
  }

  const beside = (name: string): string => name && resolve(dirname(file), name);
  const sites = Object.entries(data.sites).map(([siteId, { map, landmarks, elevation, ...site }]) => ({
    ...site,
    siteId: siteId.toLowerCase(),
    map: map?.map(beside),
    landmarks: landmarks && beside(landmarks),
    elevation: elevation && beside(elevation),
  }));
  if (new Set(sites.map(({ siteId }) => siteId)).size < sites.length)
    throw invalid('two site ids differ only in their case');
  return sites;
}

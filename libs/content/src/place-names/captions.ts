// What each photographer wrote at each place, in titles and tags.
import { Placement, type Snapshot } from '@forage/api';
import { type Place, placeOf, squareKey } from '@forage/geo/plane';
import { type Column, type Columns, groupBy, type LocalMeters } from '@forage/snapshot';
import { contributorsOf } from '../contributors.ts';
import { APP_TAG, compactLabel } from '../labels.ts';
import { phrasesOf } from './phrases.ts';

/** One photographer's photos in a square of this size share a caption. */
const SQUARE_METERS = 20;
const MAX_PHOTOS_IN_CAPTION = 8;
/** A larger site is sampled, from its busiest squares first: they lose nothing by it. */
const MAX_PHOTOS = 80_000;

export interface Caption extends Place {
  /** On a personal site, each day counts as another. */
  photographer: number;
  /** In days since 1970, or NaN. */
  day: number;
  terms: Set<Term>;
}

/** A tag or a phrase of a title. "Cliff Palace" and `cliffpalace` are one term. */
export interface Term {
  /** As `compactLabel` gives it. */
  key: string;
  captions: Caption[];
  /** The ways in which it is written, and in how many captions. */
  spellings: Spelling[];
}

interface Spelling {
  text: string;
  count: number;
  term: Term;
}

export function readCaptions(
  snapshot: Columns<Snapshot>,
  meters: LocalMeters,
): { captions: Caption[]; terms: Map<string, Term> } {
  const { takenDays, titles } = snapshot;
  const photographers = contributorsOf(snapshot);
  const { vocabulary, offsets, terms: tags } = snapshot.tags!;
  const terms = new Map<string, Term>();
  const spellings = new Map<string, Spelling>();
  const addSpelling = (text: string): Spelling => {
    const key = compactLabel(text);
    const term = terms.get(key) ?? { key, captions: [], spellings: [] };
    const spelling = { text, count: 0, term };
    if (term.spellings.push(spelling) === 1) terms.set(key, term);
    spellings.set(text, spelling);
    return spelling;
  };
  const textsOf = (row: number): string[] => {
    const own: string[] = [];
    for (let at = offsets[row]; at < offsets[row + 1]; at++) own.push(vocabulary[tags[at]]);
    // An app's tags are its filters' names. What its user wrote is in the title.
    const typed = own.some((tag) => APP_TAG.test(tag)) ? [] : own;
    return titles.length > 0 ? typed.concat(phrasesOf(titles.at(row)!)) : typed;
  };

  const captions = sampledRows(snapshot, photographers, meters).map((rows): Caption => {
    const [photographer, day] = [photographers[rows[0]], takenDays[rows[0]]];
    const { east, north } = placeOf(meters, rows[0]);
    const caption: Caption = { east, north, photographer, day, terms: new Set() };
    for (const row of rows) {
      for (const text of textsOf(row)) {
        const spelling = spellings.get(text) ?? addSpelling(text);
        const { term } = spelling;
        if (caption.terms.has(term)) continue;
        spelling.count++;
        term.captions.push(caption);
        caption.terms.add(term);
      }
    }
    return caption;
  });
  return { captions, terms };
}

export function countPhotographers(captions: Caption[]): number {
  return new Set(captions.map(({ photographer }) => photographer)).size;
}

/** The rows of each caption. */
function sampledRows(
  snapshot: Columns<Snapshot>,
  photographers: Column,
  { east, north }: LocalMeters,
): number[][] {
  const { placements, titles } = snapshot;
  const { offsets } = snapshot.tags!;
  const written: number[] = [];
  placements.forEach((placement, row) => {
    const hasText = offsets[row + 1] > offsets[row] || (titles.length > 0 && titles.at(row) !== '');
    if (hasText && placement !== (Placement.COARSE as number)) written.push(row);
  });
  const squares = [
    ...groupBy(written, (row) => squareKey(east[row], north[row], SQUARE_METERS)).values(),
  ].map((rows) =>
    [...groupBy(rows, (row) => photographers[row]).values()].map((own) =>
      own.slice(0, MAX_PHOTOS_IN_CAPTION),
    ),
  );
  for (let most = 2 ** 12; ; most /= 2) {
    const sample = squares.flatMap((square) => square.slice(0, most));
    if (most === 4 || sample.reduce((sum, rows) => sum + rows.length, 0) <= MAX_PHOTOS) return sample;
  }
}

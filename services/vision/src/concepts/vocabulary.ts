import { BUILT_IN_VOCABULARY, COMMON_LABELS, NOTHING } from './built-in-vocabulary.ts';

export const MAX_EXTRA_PHRASES = 1000;
const ENTRY = /^([^:;]{1,60})(?::([^:]+))?$/;
/** How much likelier than another a common label is, before the image is seen. */
const COMMON_PRIOR = 4;

/** One way to say what a label means. */
export interface Phrase {
  /** Empty for a phrase that describes an image of nothing. */
  label: string;
  text: string;
  prior: number;
}

/** Entries are `LABEL` or `LABEL: PHRASE; PHRASE`, between commas or line breaks. Undefined if one is neither. */
export function parseEntries(entries: string): Omit<Phrase, 'prior'>[] | undefined {
  const phrases: Omit<Phrase, 'prior'>[] = [];
  for (const entry of partsOf(entries.toLowerCase(), /[,\r\n]/)) {
    const [, name, given] = ENTRY.exec(entry) ?? [];
    if (!name) return undefined;
    const label = name.trim();
    const subjects = partsOf(given ?? `${/^[aeiou]/.test(label) ? 'an' : 'a'} ${label}`, /;/);
    if (subjects.length === 0) return undefined;
    phrases.push(...subjects.map((subject) => ({ label, text: `a photo of ${subject}` })));
  }
  return phrases;
}

/** An operator adds what is common at their sites. */
export function vocabularyWith(extraEntries: string): Phrase[] {
  const extra = parseEntries(extraEntries)!;
  const common = new Set([...parseEntries(COMMON_LABELS)!, ...extra].map(({ label }) => label));
  const nothing = NOTHING.map((text) => ({ label: '', text }));
  return [...nothing, ...parseEntries(BUILT_IN_VOCABULARY)!, ...extra].map((phrase) => ({
    ...phrase,
    prior: common.has(phrase.label) ? COMMON_PRIOR : 1,
  }));
}

function partsOf(text: string, separator: RegExp): string[] {
  return text.split(separator).flatMap((part) => part.trim().replace(/\s+/g, ' ') || []);
}

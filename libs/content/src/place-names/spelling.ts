// How to write a name that most people gave as one lower-case word.
import { MIN_CONTRIBUTORS } from '../contributors.ts';
import { compactLabel } from '../labels.ts';
import { countPhotographers, type Term } from './captions.ts';

/** Flickr cuts an unquoted name into a tag for each word. A name has several if this share of its users did that. */
const MIN_SPLIT_SHARE = 0.1;
const MIN_WORD_LENGTH = 3;
const MAX_SPLIT_LENGTH = 40;

/** Titles give spaces, capitals and accents. Without any, the tags of single words show where the spaces go. */
export function spellingsOf(names: Term[], terms: Map<string, Term>): string[] {
  const written = names.map(bestWritten);
  const splits = written.map((text, at) =>
    /^\p{Ll}+$/u.test(text) ? splitByTags(text, names[at], terms) : undefined,
  );
  // A word that ends several names, as "house" may, also ends those that too few people split.
  const lastWords = splits.flatMap((words) => (words && words.length > 1 ? words.slice(-1) : []));
  const endings = lastWords.filter((word, at) => lastWords.indexOf(word) < at);
  return written.map((text, at) => {
    if (/\p{Lu}/u.test(text)) return capitalized(text);
    const ending = endings.find(
      (word) => text.endsWith(word) && text.length >= word.length + MIN_WORD_LENGTH,
    );
    const words = splits[at]?.length === 1 && ending ? [text.slice(0, -ending.length), ending] : splits[at];
    return (words ?? text.split(/\s+/)).map(capitalized).join(' ');
  });
}

function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** The commonest of those with spaces, and then of those with a name's capitals. */
function bestWritten({ spellings }: Term): string {
  const hasCapitals = (text: string): boolean => /^\p{Lu}/u.test(text) && /\p{Ll}/u.test(text);
  const careOf = (text: string): number => 2 * Number(text.includes(' ')) + Number(hasCapitals(text));
  const [[best]] = [...spellings].sort(
    ([first, firstWriters], [second, secondWriters]) =>
      careOf(second) - careOf(first) || secondWriters.size - firstWriters.size,
  );
  return /\p{Ll}/u.test(best) ? best : best.toLowerCase();
}

/** Into the most words that people tagged together. */
function splitByTags(text: string, name: Term, terms: Map<string, Term>): string[] {
  if (text.length > MAX_SPLIT_LENGTH) return [text];
  const least = Math.max(MIN_CONTRIBUTORS, MIN_SPLIT_SHARE * countPhotographers(name.captions));
  const splitFrom = (start: number, captions?: Term['captions']): string[] | undefined => {
    if (start === text.length) return [];
    for (let end = start + MIN_WORD_LENGTH; end <= text.length; end++) {
      const word = terms.get(compactLabel(text.slice(start, end)));
      const together = word && (captions?.filter((caption) => caption.terms.has(word)) ?? word.captions);
      const rest = together && countPhotographers(together) >= least && splitFrom(end, together);
      if (rest) return [text.slice(start, end), ...rest];
    }
    return undefined;
  };
  return splitFrom(0) ?? [text];
}

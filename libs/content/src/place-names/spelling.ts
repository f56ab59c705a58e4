// How to write a name that most people gave as one lower-case word.
import { MIN_CONTRIBUTORS } from '../contributors.ts';
import { compactLabel } from '../labels.ts';
import { countPhotographers, type Term } from './captions.ts';

/** Flickr cuts an unquoted name into a tag for each word. A name has several if this share of its users did that. */
const MIN_SPLIT_SHARE = 0.1;
const MIN_WORD_LENGTH = 3;
/** Without that evidence, a shorter word is found inside others by chance. */
const MIN_KNOWN_LENGTH = 4;
const LEADING_NAMES = 5;
const MAX_SPLIT_LENGTH = 40;

/** Titles give spaces, capitals and accents. Without any, the tags of single words show where the spaces go. */
export function spellingsOf(names: Term[], terms: Map<string, Term>): string[] {
  const written = names.map(bestWritten);
  const splits = written.map((text, at) =>
    /^\p{Ll}+$/u.test(text) ? splitByTags(text, names[at], terms) : undefined,
  );
  // German and Dutch join a name's words. Where the best-known names are written apart, the others are too.
  const leading = splits.filter((words) => words !== undefined).slice(0, LEADING_NAMES);
  const isSpaced = leading.filter((words) => words.length > 1).length > leading.length / 2;
  return written.map((text, at) => {
    if (/\p{Lu}/u.test(text)) return capitalized(text);
    const words = isSpaced && splits[at]?.length === 1 ? splitAtKnownWords(text, terms) : splits[at];
    return (words ?? text.split(/\s+/)).map(capitalized).join(' ');
  });
}

/** Cuts off the first or last word, wherever on the site it is a tag, if enough is left to be another. */
function splitAtKnownWords(text: string, terms: Map<string, Term>): string[] {
  const isWord = (part: string): boolean =>
    countPhotographers(terms.get(compactLabel(part))?.captions ?? []) >= MIN_CONTRIBUTORS;
  for (let cut = text.length - MIN_KNOWN_LENGTH; cut >= MIN_KNOWN_LENGTH; cut--) {
    const [head, tail] = [text.slice(0, cut), text.slice(cut)];
    if (isWord(tail) || isWord(head)) return [head, tail].flatMap((part) => splitAtKnownWords(part, terms));
  }
  return [text];
}

function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** The commonest of those with spaces, and then of those with a name's capitals. */
function bestWritten({ spellings }: Term): string {
  const hasCapitals = (text: string): boolean => /^\p{Lu}/u.test(text) && /\p{Ll}/u.test(text);
  const careOf = (text: string): number => 2 * Number(text.includes(' ')) + Number(hasCapitals(text));
  const [{ text: best }] = spellings.toSorted(
    (first, second) => careOf(second.text) - careOf(first.text) || second.count - first.count,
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

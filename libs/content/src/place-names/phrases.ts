// Cuts a title into the runs of words that could be a name.
const MAX_WORDS = 5;
/** What no name spans. The full stop of an abbreviation such as "St." is not one. */
const BREAK = /(?<!(?:^|\s)\p{L}{1,2})\.|\s-|-\s|[^\p{L}\p{M}\p{N}\s'’.-]/u;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu;
const WRITTEN_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

let segmenter: Intl.Segmenter | undefined;

/** Every run of up to five words, as it is written. */
export function phrasesOf(title: string): string[] {
  return title.split(BREAK).flatMap((clause) => {
    const words = wordsIn(clause);
    return words.flatMap(({ index: start }, first) =>
      words
        .slice(first, first + MAX_WORDS)
        .map(({ index, segment }) => clause.slice(start, index + segment.length)),
    );
  });
}

function wordsIn(clause: string): { index: number; segment: string }[] {
  if (!WRITTEN_WITHOUT_SPACES.test(clause))
    return Array.from(clause.matchAll(WORD), (match) => ({ index: match.index, segment: match[0] }));
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  return [...segmenter.segment(clause)].filter(({ isWordLike }) => isWordLike);
}

/** Three letters or more, or two of a script that needs no more for a word. "B 17" and "img1234" are codes. */
export function isReadable(name: string): boolean {
  if (/\p{L}_?\d{3}/u.test(name)) return false;
  return /\p{L}\p{M}*\p{L}\p{M}*\p{L}/u.test(name) || /[\p{sc=Han}\p{sc=Hangul}]\p{L}/u.test(name);
}

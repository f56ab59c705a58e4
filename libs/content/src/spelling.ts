// Compares words by their spelling. Each function but the first takes keys.
import { compactLabel } from './labels.ts';

/** An ending this short is an inflection. A longer one is another word. */
const MAX_ENDING_LENGTH = 2;
/** A shared ending this long is a word of its own. */
const MIN_HEAD_LENGTH = 4;
/** "bus" is not the plural of "bu". */
const MIN_SINGULAR_LENGTH = 3;

/** The same for "Großer Garten", "grossergarten" and "grosergarten", which is how Flickr stores it. */
export function spellingKey(text: string): string {
  return compactLabel(text).replace(/ß|ss/g, 's');
}

/** What the word would be the English plural of. */
export function singularsOf(key: string): string[] {
  const forms = [key.replace(/ies$/, 'y'), key.replace(/(s|x|ch|sh)es$/, '$1'), key.replace(/s$/, '')];
  return forms.filter((form) => form !== key && form.length >= MIN_SINGULAR_LENGTH);
}

/** In the singular or the plural. */
export function isSameWord(first: string, second: string): boolean {
  return first === second || singularsOf(first).includes(second) || singularsOf(second).includes(first);
}

/** Whether one is a compound that has the other as a part. */
export function isWithin(first: string, second: string): boolean {
  const [shorter, longer] = first.length < second.length ? [first, second] : [second, first];
  return longer.length - shorter.length > MAX_ENDING_LENGTH && longer.includes(shorter);
}

/** Whether they are two compounds of one word, as two bridges' names are. */
export function areSiblings(first: string, second: string): boolean {
  let shared = 0;
  while (shared < first.length && first.at(-1 - shared) === second.at(-1 - shared)) shared++;
  return shared >= MIN_HEAD_LENGTH && Math.min(first.length, second.length) - shared > MAX_ENDING_LENGTH;
}

// What a word or a phrase names by its spelling alone.
import type { Sight } from '@forage/api';
import { isSameWord, singularsOf, spellingKey } from '@forage/content';
import type { SiteSubject } from '../site-topics.ts';

/** A shorter word is part of too many others: "art" is in "apartment" and "artichoke". */
export const MIN_PART_LENGTH = 5;
/** Within a name, a shorter word is an article or a title, such as "the" or "San". */
const MIN_NAME_WORD_LENGTH = 4;
/** Church Street is no church. */
const ENDS_AS_ADDRESS = /(street|road|lane|alley|avenue|square|way|strase|gase|platz|alle+|weg)$/;

export function keysOfWords(text: string): string[] {
  return text
    .split(/[\s_'’-]+/)
    .map(spellingKey)
    .filter(Boolean);
}

/**
 * The subjects that are the text, in the singular or the plural, and then those that end in it as a word: "bridges"
 * finds "bridge" and "suspension bridge".
 */
export function subjectsSpelled(text: string, subjects: SiteSubject[]): SiteSubject[] {
  const isText = formTest(text);
  const whole = subjects.filter(({ keys }) => keys.some(isText));
  return [...new Set([...whole, ...subjects.filter(({ wordKeys }) => isText(wordKeys.at(-1) ?? ''))])];
}

/** The subjects that have the text as a word or, since tags run words together, begin or end with it. */
export function subjectsContaining(text: string, subjects: SiteSubject[]): SiteSubject[] {
  const [isText, endsWithText] = [formTest(text), endingTest(text)];
  const own = spellingKey(text);
  const hasText = (key: string): boolean =>
    endsWithText(key) || (own.length >= MIN_PART_LENGTH && key.startsWith(own));
  return subjects.filter(({ keys, wordKeys }) => wordKeys.some(isText) || keys.some(hasText));
}

/** A sight that has a name of its own. */
export interface NamedSight extends Sight {
  wordKeys: string[];
  /** Places in the model's spots. */
  spots: number[];
}

export function isCalled({ wordKeys }: NamedSight, text: string): boolean {
  return isSameWord(wordKeys.join(''), spellingKey(text));
}

/**
 * The sights of that kind, or with the text in their name: "kirche" finds the Frauenkirche.
 * @param mayBeAnywhere Whether the text counts other than at the end of a sight's name.
 */
export function sightsSpelled(
  text: string,
  sights: NamedSight[],
  mayBeAnywhere: (sight: NamedSight) => boolean = () => true,
): NamedSight[] {
  const [isText, endsWithText] = [formTest(text), endingTest(text)];
  return sights.filter((sight) => {
    const { kind, wordKeys } = sight;
    const hasRunTo = (last: number): boolean =>
      endsWithText(wordKeys[last]) ||
      wordKeys.slice(0, last + 1).some((_, first) => {
        const run = wordKeys.slice(first, last + 1).join('');
        return isText(run) && (run.length >= MIN_NAME_WORD_LENGTH || last === wordKeys.length - 1);
      });
    const ends = [...wordKeys.keys()];
    return (
      (kind !== '' && isText(spellingKey(kind))) ||
      (ENDS_AS_ADDRESS.test(wordKeys.at(-1) ?? '') || !mayBeAnywhere(sight) ? ends.slice(-1) : ends).some(
        hasRunTo,
      )
    );
  });
}

function formsOf(text: string): string[] {
  const key = spellingKey(text);
  return key === '' ? [] : [key, ...singularsOf(key), `${key}s`, `${key}es`, key.replace(/y$/, 'ies')];
}

function formTest(text: string): (key: string) => boolean {
  const [own, forms] = [spellingKey(text), new Set(formsOf(text))];
  return (key) => forms.has(key) && isSameWord(own, key);
}

function endingTest(text: string): (key: string) => boolean {
  const own = spellingKey(text);
  const forms = formsOf(text).filter((form) => form.length >= MIN_PART_LENGTH && isSameWord(own, form));
  return (key) => own.length >= MIN_PART_LENGTH && forms.some((form) => key.endsWith(form));
}

// Compares names in the compact form of tags.
import { compactLabel } from '@forage/content';
import type { Subject } from './subject.ts';

/** A shorter word is part of too many names by chance. */
const MIN_PART_LENGTH = 4;
/** "Colosseum" and "Colosseo" pass, and "Hofkirche" and "Kreuzkirche" do not. */
const MIN_DICE = 0.75;

/** From 0 to 1: 1 for the same name, and the share of the longer where one is a part of the other. */
export function likeness(first: string, second: string): number {
  const [shorter, longer] = first.length <= second.length ? [first, second] : [second, first];
  if (shorter === longer) return 1;
  const isWord = shorter.length >= MIN_PART_LENGTH || /^\p{sc=Han}{2}/u.test(shorter);
  if (isWord && longer.includes(shorter)) return shorter.length / longer.length;
  const unmatched = letterPairs(longer);
  const shared = letterPairs(shorter).filter((pair) => {
    const at = unmatched.indexOf(pair);
    return at >= 0 && unmatched.splice(at, 1);
  });
  const dice = (2 * shared.length) / (shorter.length + longer.length - 2);
  return dice >= MIN_DICE ? Math.min(dice, 0.9) : 0;
}

function letterPairs(text: string): string[] {
  return Array.from({ length: Math.max(0, text.length - 1) }, (_, at) => text.slice(at, at + 2));
}

/** To the most alike of the subject's names. */
export function likenessTo({ name, otherNames, aliases }: Subject, key: string): number {
  return Math.max(...[name, ...otherNames, ...aliases].map((known) => likeness(compactLabel(known), key)));
}
